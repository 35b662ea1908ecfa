// What 1,000 games and an idle month would cost on AWS, from the calls that a rehearsal counts.
import { DynamoDBDocumentClient, paginateScan } from "@aws-sdk/lib-dynamodb";
import { randomUUID } from "node:crypto";
import { mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { SiteSocket } from "../../cli/smoke/client.ts";
import { GAMES } from "../../engine/games.ts";
import { range } from "../../engine/lists.ts";
import { evolve, fold } from "../../engine/match/evolve.ts";
import { positionOf, statusOf } from "../../engine/match/state.ts";
import { EVENT_SOURCES } from "../../infra/system.ts";
import { synthesize } from "../rehearsal/assembly.ts";
import { rehearse } from "../rehearsal/rehearse.ts";
import { dynamoClient } from "../support/dynamodb.ts";
import { launch } from "../support/browser.ts";
import { livelyMove } from "../support/duels.ts";
import { picker } from "../support/random-games.ts";
import { PRICES, PRICES_DATED } from "./prices.ts";

const GAMES_OF_EACH = 5;
const TITLES = { tantrix: "Tantrix", hextri: "HEX-TRI Duels" };

// What a rehearsal cannot count.
const MINUTES_A_GAME = 30;
const SECONDS_A_CALL = 0.02;
/** DynamoDB adds this to each item's size. */
const ITEM_OVERHEAD_BYTES = 100;

/** The player who waits pings every 10 s, and the one to move every 60 s. */
const PINGS = MINUTES_A_GAME * (6 + 1);

/** Presence is written down for every fourth of the first kind, and for each of the second. */
const PRESENCE_WRITES = MINUTES_A_GAME * (6 / 4 + 1);
/** Each page has a second socket, for its player's other games, and reloads those every 4 minutes. */
const SOCKETS = 4;
const RELOADS = Math.floor(MINUTES_A_GAME / 4);

const MINUTES_A_MONTH = 30 * 24 * 60;
/** Lambda keeps five long polls of 20 s open on a queue. */
const POLLS_A_MONTH = 5 * 3 * MINUTES_A_MONTH;

/** Two new players, with nothing in their browsers' caches, meet by link and stay connected to the end. */
async function playOne(browser, site, rules, isTimed, seed) {
  const pages = await Promise.all(range(2).map(async () => (await browser.newContext()).newPage()));
  const [host, guest] = pages;
  const events = [];
  host.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      for (const event of JSON.parse(payload).events ?? []) events[event.seq - 1] = event;
    }),
  );
  host.on("response", async (response) => {
    if (!/\/api\/games\/\w+\/(events|commands)/.test(response.url())) return;
    for (const event of (await response.json()).events ?? []) events[event.seq - 1] = event;
  });
  const heard = async (seq) => {
    while (events.filter(Boolean).length < seq) await sleep(2);
  };

  await host.goto(site.url);
  await host.locator("game-card", { hasText: TITLES[rules.game] }).getByText("Play a friend").click();
  if (isTimed) {
    // Every deadline is near enough to get a timer, and too far for one to fire during the run.
    await host.getByRole("dialog").getByLabel("Clock").selectOption("Custom…");
    await host.getByLabel("Minutes each").fill("14");
    await host.getByLabel("Seconds added a turn").fill("0");
    await host.getByRole("checkbox", { name: "Rated" }).check();
  }
  await host.getByRole("button", { name: "Create game" }).click();
  await host.getByText("Waiting for a player").waitFor();
  await guest.goto(host.url());
  await guest.getByRole("button", { name: "Join the game" }).click();
  await heard(4);

  // The moves and pings go by a socket of their own, in the words that the pages would send.
  const game = host.url().split("/").at(-1);
  const tokens = await Promise.all(
    pages.map((page) =>
      page.evaluate(
        () => JSON.parse(Object.entries(localStorage).find(([key]) => key.includes(".guest."))[1]).token,
      ),
    ),
  );
  const line = await SiteSocket.open(new URL(site.url));
  const pick = picker(seed);
  let match = fold(rules, events);
  while (statusOf(match) !== "over") {
    const position = positionOf(match);
    const move = rules.game === "hextri" ? livelyMove(position, pick) : pick(rules.legalMoves(position));
    const command = { id: randomUUID(), type: "move", move: rules.formatMove(move), after: match.seq };
    line.send({ action: "command", game, token: tokens[position.toMove], command });
    await heard((await line.receive("accepted", "the answer to a move")).seq);
    match = events.slice(match.seq).reduce(evolve, match);
    // People are too slow for two moves to share a call of the worker.
    await site.settled();
    if (isTimed && match.steps.length === 20) {
      for (const _ of range(MINUTES_A_GAME / EVENT_SOURCES.sweepMinutes)) await site.sweep();
    }
  }
  for (const token of range(RELOADS).flatMap(() => tokens)) {
    line.send({ action: "follow", topic: "me", token, except: game });
    await line.receive("following", "the answer to a follow");
    await (await fetch(`${site.url}/api/me/games`, { headers: { authorization: `Bearer ${token}` } })).text();
  }
  for (const _ of range(PINGS)) {
    line.send({ action: "ping", game });
    await line.receive("pong", "the answer to a ping");
  }
  line.close();
  // Each new browser also fetches the whole client, to have it offline.
  for (const page of pages) await page.waitForFunction(() => navigator.serviceWorker.controller);
  for (const page of pages) await page.context().close();
  return match.steps.length - 1;
}

async function tableBytes(assembly, { dynamoEndpoint }) {
  let bytes = 0;
  for (const { name, TimeToLiveSpecification } of assembly.all("AWS::DynamoDB::Table")) {
    if (TimeToLiveSpecification) continue;
    for await (const { Items } of paginateScan(
      { client: DynamoDBDocumentClient.from(dynamoClient(dynamoEndpoint)) },
      { TableName: name },
    )) {
      for (const item of Items) bytes += JSON.stringify(item).length + ITEM_OVERHEAD_BYTES;
    }
  }
  return bytes;
}

const bytesIn = (path) =>
  statSync(path).isFile()
    ? statSync(path).size
    : readdirSync(path).reduce((sum, name) => sum + bytesIn(join(path, name)), 0);

const gigabytesOf = (assembly, id) =>
  assembly.all("AWS::Lambda::Function").find((lambda) => lambda.id === id).MemorySize / 1024;

/** What a rehearsal has counted, with the functions' time worked out from their calls. */
function countsOf(assembly, site) {
  if (site.faults().length > 0) throw new Error(site.faults().join("\n"));
  const { "Lambda GB": gigabytes, ...counted } = Object.fromEntries(site.meter);
  const waiting = site.calls.reduce((sum, { caller }) => sum + gigabytesOf(assembly, caller), 0);
  return { ...counted, "Lambda GB-seconds": (gigabytes + waiting) * SECONDS_A_CALL };
}

/** The counts of 1,000 games of one kind. */
async function thousandOf(rules, isTimed, browser, assembly) {
  const site = await rehearse(assembly);
  let moves = 0;
  for (const seed of range(GAMES_OF_EACH)) moves += await playOne(browser, site, rules, isTimed, seed);
  await site.fireTimers();
  site.meter.add("write units", PRESENCE_WRITES * GAMES_OF_EACH);
  const counts = {
    ...countsOf(assembly, site),
    "socket minutes": SOCKETS * MINUTES_A_GAME * GAMES_OF_EACH,
    "table bytes": await tableBytes(assembly, site),
  };
  await site.close();
  const scaled = Object.entries(counts).map(([what, count]) => [what, (count * 1000) / GAMES_OF_EACH]);
  return { moves: moves / GAMES_OF_EACH, counts: Object.fromEntries(scaled) };
}

/** What goes on while nobody plays: the sweep, and Lambda's polling of the queues. */
async function idleMonth(assembly) {
  const site = await rehearse(assembly);
  site.calls.length = 0;
  await site.sweep();
  const sweep = Object.entries(countsOf(assembly, site));
  await site.close();
  const sweeps = MINUTES_A_MONTH / EVENT_SOURCES.sweepMinutes;
  const queues = assembly
    .all("AWS::Lambda::EventSourceMapping")
    .filter(({ StartingPosition }) => !StartingPosition);
  return {
    ...Object.fromEntries(sweep.map(([what, count]) => [what, count * sweeps])),
    "queue requests": POLLS_A_MONTH * queues.length,
  };
}

function printBill(title, counts) {
  const rows = Object.keys(PRICES)
    .filter((what) => what in counts)
    .map((what) => [what, counts[what], counts[what] * PRICES[what]]);
  console.log(`\n${title}: $${rows.reduce((sum, [, , dollars]) => sum + dollars, 0).toFixed(2)}`);
  for (const [what, count, dollars] of rows) {
    console.log(
      `  ${what.padEnd(22)}${Math.round(count).toLocaleString("en").padStart(14)}  $${dollars.toFixed(3)}`,
    );
  }
}

process.env.AWS_EC2_METADATA_DISABLED = "true";
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = "true";
const folder = mkdtempSync(join(tmpdir(), "hexroom-"));
const assembly = synthesize(folder);
const browser = await launch();
console.log(
  `Prices of ${PRICES_DATED}. ${GAMES_OF_EACH} games of each kind are played, which takes a few minutes.`,
);
let stored = 0;
for (const rules of GAMES) {
  for (const isTimed of [false, true]) {
    const { moves, counts } = await thousandOf(rules, isTimed, browser, assembly);
    const kind = `${isTimed ? "rated, timed" : "casual"} games of ${TITLES[rules.game]}`;
    printBill(`1,000 ${kind}, of ${Math.round(moves)} moves each`, counts);
    stored = Math.max(stored, counts["table bytes"]);
  }
}
printBill("An idle month, with 1,000 games of the largest kind stored", {
  ...(await idleMonth(assembly)),
  alarms: assembly.all("AWS::CloudWatch::Alarm").length,
  "table bytes": stored,
  // Twice over, which is more than CDK's bucket and the site's hold between them.
  "bucket bytes": 2 * [...assembly.assets.values()].reduce((sum, path) => sum + bytesIn(path), 0),
});
await browser.close();
rmSync(folder, { recursive: true });
