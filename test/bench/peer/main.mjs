// Measures boardgame.io on its file store, in the same rounds as ../site/moves.ts, and prints one line of JSON.
// It sends a move before it stores it and never syncs the disk, so a write delays only the next move.
import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openGame, playOut } from "./players.mjs";

const TIME_LIMIT_MS = 38_000;

async function countersOf(server) {
  server.send("counters");
  const [counters] = await once(server, "message");
  return counters;
}

/** A round ends early when it has used up its budget. */
async function measure(server, url, { games, together, budgetMs }) {
  const pairs = await Promise.all(Array.from({ length: games }, () => openGame(url)));
  const before = await countersOf(server);
  const start = performance.now();
  const play = (pair) => playOut(pair, start + budgetMs);
  const times = [];
  if (together) times.push(...(await Promise.all(pairs.map(play))).flat());
  else for (const pair of pairs) times.push(...(await play(pair)));
  const seconds = (performance.now() - start) / 1000;
  const after = await countersOf(server);
  for (const { client } of pairs.flat()) client.stop();
  const percentile = (share) => times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1];
  return {
    p50Ms: percentile(0.5),
    p95Ms: percentile(0.95),
    movesPerSec: times.length / seconds,
    bytesDownPerMoveBothPlayers: (after.bytesSent - before.bytesSent) / times.length,
    serverCpuMsPerMove: (after.cpuMs - before.cpuMs) / times.length,
  };
}

/** Plays all rounds on a new server. With no folder, that keeps its games in memory. */
async function playRounds({ folder = "", fiftyGamesBudgetMs }) {
  const server = fork(new URL("server.mjs", import.meta.url), [folder], {
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  process.prependListener("exit", () => server.kill());
  const [{ address, port }] = await once(server, "message");
  if (address !== "127.0.0.1") throw new Error(`The peer's server listens on ${address}, not on loopback.`);
  const round = (terms) => measure(server, `http://${address}:${port}`, terms);
  await round({ games: 2, together: false, budgetMs: 1000 });
  const oneGame = await round({ games: 5, together: false, budgetMs: 3000 });
  const fiftyGames = await round({ games: 50, together: true, budgetMs: fiftyGamesBudgetMs });
  server.kill();
  return { oneGame, fiftyGames };
}

const folder = mkdtempSync(join(tmpdir(), "hexroom-peer-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
setTimeout(() => {
  console.error(`The peer's benchmark did not finish in ${TIME_LIMIT_MS / 1000} seconds.`);
  process.exit(1);
}, TIME_LIMIT_MS);

// These figures are discarded. The rounds let the JIT compile the clients' code, whose time counts in every move.
await playRounds({ fiftyGamesBudgetMs: 7000 });
console.log(JSON.stringify(await playRounds({ folder, fiftyGamesBudgetMs: 14_000 })));
process.exit(0);
