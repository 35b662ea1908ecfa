// Whole games of Tantrix with no time to think, in the same rounds as the peer plays in ../peer/.
import { range } from "../../../engine/lists.ts";
import { ensurePeerInstalled, peerRun } from "../peer/run.ts";
import { quantile, row } from "../table.ts";
import { Pair } from "./players.ts";
import { withServer } from "./server.ts";

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

async function measure(server, games, together) {
  const pairs = await Promise.all(range(games).map(() => Pair.at(server)));
  const bytes = () => sum(pairs.map((pair) => pair.bytesReceived));
  const [bytesBefore, cpuBefore, start] = [bytes(), await server.cpuMs(), performance.now()];
  const times = [];
  if (together) times.push(...(await Promise.all(pairs.map((pair) => pair.playOut()))).flat());
  else for (const pair of pairs) times.push(...(await pair.playOut()));
  const seconds = (performance.now() - start) / 1000;
  const cpuMs = (await server.cpuMs()) - cpuBefore;
  for (const pair of pairs) pair.close();
  return {
    p50Ms: quantile(times, 0.5),
    p95Ms: quantile(times, 0.95),
    movesPerSec: times.length / seconds,
    bytesDownPerMoveBothPlayers: (bytes() - bytesBefore) / times.length,
    serverCpuMsPerMove: cpuMs / times.length,
  };
}

const ourRun = () =>
  withServer(async (server) => {
    await measure(server, 2, false);
    return { oneGame: await measure(server, 5, false), fiftyGames: await measure(server, 50, true) };
  });

const MEASURES = [
  ["Move sent until the opponent has it, median, ms", "oneGame", "p50Ms", 2],
  ["The same, 95 in 100 within", "oneGame", "p95Ms", 2],
  ["Moves a second, 50 games at once", "fiftyGames", "movesPerSec", 0],
  ["The server's CPU time for each of those, ms", "fiftyGames", "serverCpuMsPerMove", 2],
  ["Bytes to both players for a move", "oneGame", "bytesDownPerMoveBothPlayers", 0],
];

export async function moves({ runs }) {
  ensurePeerInstalled();
  const [ours, peers] = [[], []];
  for (const _ of range(Number(runs))) {
    ours.push(await ourRun());
    peers.push(peerRun());
  }
  for (const [name, scene, field, digits] of MEASURES) {
    const share = (all, part) =>
      quantile(
        all.map((run) => run[scene][field]),
        part,
      );
    function told(all) {
      const [median, least, most] = [0.5, 0, 1].map((part) => share(all, part).toFixed(digits));
      return `${median} (${least} to ${most})`;
    }
    const ratio = (share(ours, 0.5) / share(peers, 0.5)).toFixed(2);
    row(name, `${told(ours)}, ${ratio} times the peer's ${told(peers)}`);
  }
}
