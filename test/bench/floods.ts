// What a day would cost if someone sent one request as often as the default limits allow.
import { SiteSocket } from "../../cli/smoke/client.ts";
import { range, sum } from "../../engine/lists.ts";
import { LIMITS } from "../../engine/protocol/limits.ts";
import { dynamoTables } from "../../functions/aws/dynamo-tables.ts";
import { BOTS_ONLY_KEYS } from "../../functions/aws/stream-queue.ts";
import { LONG_BACKLOG, LONG_BACKLOGS_PER_MINUTE } from "../../functions/rate-limit.ts";
import { encodeCursor } from "../../functions/routing/cursor.ts";
import { AWS_QUOTAS } from "../../infra/local/quotas.ts";
import { DEFAULT_LIMITS } from "../../infra/settings.ts";
import { FUNCTIONS } from "../../infra/system.ts";
import { rehearse } from "../rehearsal/rehearse.ts";
import { Api } from "../support/api.ts";
import { dynamoClient } from "../support/dynamodb.ts";
import { countsOf, dollarsFor, times } from "./bill.ts";
import { fillSite } from "./full-site.ts";

const SECONDS_A_DAY = 24 * 60 * 60;
/** One second of a flood. */
const REPEATS = DEFAULT_LIMITS.requestsPerSecond;

/** Each list by a function that gives its first page under a new address each time, so that no edge has a copy. */
const LISTS = {
  "The lobby": (n) => `lobby?cursor=${encodeCursor(`0!${n}`, `9999${n}`, `9999${n}`)}`,
  "The best live games": (n) => `lobby/live?unknown=${n}`,
  "A leaderboard": (n) => `leaderboards/tantrix?cursor=${encodeCursor(`999999${n}`)}`,
  "The archive": (n) => `games?since=${n}`,
  "A search": (n) => `players?name=a&unknown=${n}`,
};

export async function printFloods(assembly) {
  const site = await rehearse(assembly);
  const nameOf = (table) => assembly.all("AWS::DynamoDB::Table").find(({ id }) => id.includes(table)).name;
  const { busy, longGame, everyone } = await fillSite(
    dynamoTables(dynamoClient(site.dynamoEndpoint), nameOf),
  );

  async function get(path, token) {
    const response = await fetch(`${site.url}/api/${path}`, {
      headers: token && { authorization: `Bearer ${token}` },
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${path} answered ${text}`);
  }
  async function measure(act) {
    site.meter.clear();
    site.calls.length = 0;
    await act();
    return countsOf(assembly, site);
  }
  /** A flood can always find a function that has nothing cached, by asking for more than its cache holds. */
  const measureCold = (act) => site.restartFunctions().then(() => measure(act));

  const tables = assembly.all("AWS::DynamoDB::Table");
  const maxReads = sum(tables.map(({ OnDemandThroughput }) => OnDemandThroughput.MaxReadRequestUnits));
  const dayOf = (perSecond, counts) => dollarsFor(times(perSecond * SECONDS_A_DAY, counts));

  /** Prints a day of this, and returns what it costs besides its reads, which the tables limit for all floods together. */
  function row(title, perSecond, { "read units": units = 0, ...rest }) {
    const dollars = dayOf(perSecond, rest);
    const total = dollars + dayOf(1, { "read units": Math.min(maxReads, units * perSecond) });
    console.log(
      `  ${title.padEnd(46)}${units.toFixed(0).padStart(7)} read units  at most $${total.toFixed(0)} a day`,
    );
    return dollars;
  }

  const { requestsPerSecond, messagesPerSecond, botsAtOnce } = DEFAULT_LIMITS;
  console.log(`\nA flood of ${requestsPerSecond} requests or ${messagesPerSecond} messages a second`);
  const requests = [];
  const request = (title, counts) => requests.push(row(title, requestsPerSecond, counts));
  for (const [title, pathFor] of Object.entries(LISTS)) {
    request(`${title}, with nothing cached`, await measureCold(() => get(pathFor(0))));
    await site.restartFunctions();
    const flood = await measure(async () => {
      for (const n of range(REPEATS)) await get(pathFor(n + 1));
    });
    request(`${title}, ${REPEATS} times past the edge`, times(1 / REPEATS, flood));
  }
  const dearest = {
    "100 names": () => get(`names?players=${everyone.slice(0, LIMITS.namesPerRequest)}`),
    "A player's own games": () => get("me/games", busy.token),
    "A player's statistics": () => get(`players/${busy.player.id}/statistics`),
    "A player's data, with five of the longest logs": () => get("me/data", busy.token),
    [`The log of ${longGame.events} events`]: () => get(`games/${longGame.id}/events`),
    "Its chat": () => get(`games/${longGame.id}/chat`),
  };
  for (const [title, act] of Object.entries(dearest)) request(title, await measureCold(act));

  const openSocket = () => SiteSocket.open(new URL(site.url));
  const opening = await measure(async () => (await openSocket()).close());
  const socket = await openSocket();
  const watchLast = (events) =>
    measureCold(async () => {
      socket.send({ action: "watch", game: longGame.id, after: longGame.events - events });
      while ((await socket.receive("events", "the log")).events.at(-1).seq < longGame.events);
    });
  const [watching, watchingAll] = [await watchLast(LONG_BACKLOG), await watchLast(longGame.events)];
  // A move in days writes the most, since it reorders both players' lists.
  const game = await new Api(site.url).game({ game: "hextri", clock: { kind: "days", days: 3 } });
  const { player, command } = await game.next();
  await site.settled();
  const moving = await measure(async () => {
    socket.send({ action: "command", game: game.id, token: player.token, command });
    await socket.receive("accepted", "the answer to a move");
    await site.settled();
  });
  socket.close();
  await site.close();

  const messages = [
    row(`Watching the last ${LONG_BACKLOG} of those events`, messagesPerSecond, watching),
    row("A move", messagesPerSecond, moving),
  ];
  // Each of these has a limit of its own, so they add up.
  const worst = [
    Math.max(...requests),
    Math.max(...messages),
    row(
      `Watching all of them, ${LONG_BACKLOGS_PER_MINUTE} times a minute`,
      LONG_BACKLOGS_PER_MINUTE / 60,
      watchingAll,
    ),
    row("A new socket, left idle", messagesPerSecond, {
      ...opening,
      "socket minutes": AWS_QUOTAS.socketIdleMs / 60_000,
    }),
    row("Bots that think all day", botsAtOnce + BOTS_ONLY_KEYS, {
      "Lambda GB-seconds": FUNCTIONS.bot.memoryMb / 1024,
    }),
    dayOf(1, { "read units": maxReads }),
  ];
  console.log(`\nThe worst day: $${sum(worst).toFixed(0)}`);
  const parts = [
    "requests",
    "messages",
    "long backlogs",
    "new sockets",
    "bots",
    "reads at every table's limit",
  ];
  for (const [index, part] of parts.entries()) console.log(`  ${part.padEnd(30)}$${worst[index].toFixed(0)}`);
}
