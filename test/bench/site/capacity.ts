// Many live games at a human pace, as a rented server would carry them: over HTTPS through Caddy, with the
// default limits and the request log. Caddy, the site and the simulated players all share this machine.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import pMap from "p-map";
import { range } from "../../../engine/lists.ts";
import { HEARTBEAT_MS } from "../../../web/data/socket/live-log.ts";
import { Api } from "../../support/api.ts";
import { startCaddy } from "../../support/caddy.ts";
import { quantile, row } from "../table.ts";
import { Pair } from "./players.ts";
import { withFolder, withServer } from "./server.ts";

const THINKING_MS = { least: 2000, most: 18_000 };
/** As a page does while it waits for the opponent. On its own turn it pings half as often. */
const PING_MS = HEARTBEAT_MS.waiting;
const SETTLING_MS = 20_000;
/** About the length of a game of Tantrix. */
const MOST_MOVES_BEFORE = 56;

const between = (least, most) => least + Math.random() * (most - least);

/** A rated game with a clock, from an address of its own. Its players have the chat open, and ping. */
async function startGame(url, index) {
  const api = new Api(url, { "x-forwarded-for": `2001:db8:${index.toString(16)}::1` });
  const game = index % 2 === 0 ? "tantrix" : "hextri";
  const pair = await Pair.at(
    { url, api },
    { game, rated: true, clock: { kind: "fischer", initialSeconds: 1800, incrementSeconds: 10 } },
    undefined,
    true,
  );
  for (const seat of pair.seats) {
    const ping = () => {
      if (seat.socket.readyState !== seat.socket.OPEN) return;
      seat.socket.send(JSON.stringify({ action: "ping", game: pair.id }));
      setTimeout(ping, PING_MS).unref();
    };
    setTimeout(ping, between(0, PING_MS)).unref();
  }
  return pair;
}

/** A process's CPU time in milliseconds, and its resident memory in megabytes, as Linux counts them. */
function usageOf(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ").map(Number);
  return { cpuMs: (fields[11] + fields[12]) * 10, megabytes: fields[21] / 256 };
}

/** How long a virtual machine's cores have waited for their host, in milliseconds. */
const stealMs = () => Number(readFileSync("/proc/stat", "utf8").split(/\s+/)[8]) * 10;

async function measure(url, processes, games, minutes) {
  const [moves, faults] = [[], []];
  const ending = new AbortController();
  let [isMeasuring, gamesStarted] = [false, 0];

  /** A finished game is followed by a new one, between two new players. */
  async function keepPlaying(pair, index) {
    for (
      await sleep(between(0, THINKING_MS.most));
      !ending.signal.aborted;
      await sleep(between(THINKING_MS.least, THINKING_MS.most))
    ) {
      if (pair.isOver) {
        pair.close();
        pair = await startGame(url, index);
        if (isMeasuring) gamesStarted++;
      }
      const counts = isMeasuring;
      const ms = await Promise.race([pair.move(), sleep(30_000, Infinity, { ref: false })]);
      if (counts) moves.push(ms);
      // All players share this process, so a long pause of its garbage collector would count against the site.
      pair.forgetHistory();
    }
    pair.close();
  }

  // Each game is first played quickly up to a random move, so that all stages of a game are there.
  const playing = [];
  await pMap(
    range(games),
    async (index) => {
      const pair = await startGame(url, index);
      for (let left = between(0, MOST_MOVES_BEFORE); left >= 1 && !pair.isOver; left--) await pair.move();
      playing.push(keepPlaying(pair, index).catch((error) => faults.push(error)));
    },
    { concurrency: 16 },
  );
  await sleep(SETTLING_MS);

  const before = Object.values(processes).map(usageOf);
  const stealBefore = stealMs();
  isMeasuring = true;
  await sleep(minutes * 60_000);
  const after = Object.values(processes).map(usageOf);
  const steal = stealMs() - stealBefore;
  isMeasuring = false;
  ending.abort();
  await Promise.all(playing);
  if (faults.length > 0) throw new AggregateError(faults, "Some games could not go on");

  row("Live games, and moves a second", `${games}, ${(moves.length / minutes / 60).toFixed(0)}`);
  row("Moves measured, and new games meanwhile", `${moves.length}, ${gamesStarted}`);
  row(
    "Until the opponent has it: median, 99%, longest, ms",
    [0.5, 0.99, 1].map((share) => quantile(moves, share).toFixed(1)).join(", "),
  );
  row("Moves under 100 ms", `${((100 * moves.filter((ms) => ms < 100).length) / moves.length).toFixed(2)}%`);
  row("Steal time, as a share of one core", `${(steal / (minutes * 600)).toFixed(0)}%`);
  for (const [index, name] of Object.keys(processes).entries()) {
    const share = (after[index].cpuMs - before[index].cpuMs) / (minutes * 600);
    row(
      `${name}: share of one core, resident memory`,
      `${share.toFixed(0)}%, ${after[index].megabytes.toFixed(0)} MB`,
    );
  }
}

export const capacity = ({ games = "2000", minutes }) =>
  withFolder((folder) =>
    withServer(async (server) => {
      const caddy = await startCaddy(folder, new URL(server.url).port, { trustsLoopback: true });
      process.once("exit", caddy.stop);
      // Caddy's certificate was made a moment ago, too late for this process to be told of it.
      process.env.NODE_TLS_REJECT_UNAUTHORIZED = "0";
      try {
        const processes = { Hexroom: server.pid, Caddy: caddy.pid, "The players": process.pid };
        await measure(caddy.url, processes, Number(games), Number(minutes));
      } finally {
        delete process.env.NODE_TLS_REJECT_UNAUTHORIZED;
        await caddy.stop();
      }
    }),
  );
