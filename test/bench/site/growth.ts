// A site with 1,000 stored games beside one with 10,000, and then the larger one under load.
import { cpSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { range } from "../../../engine/lists.ts";
import { compare, row } from "../table.ts";
import { Pair } from "./players.ts";
import { withFolder, withServer } from "./server.ts";
import { storeGames } from "./stored-games.ts";

const ROUNDS = 500;
const OPEN_GAMES = 10;
const GAMES_AT_ONCE = 20;

/** Gives a player running games and offers in the lobby, and returns what is to be timed. */
async function tasksAt(server, { player, token }) {
  const people = [{ ...player, token }, await server.api.player()];
  const clock = { kind: "days", days: 3 };
  for (const _ of range(OPEN_GAMES)) {
    for (const seated of [1, 2]) await server.api.game({ people, seated, clock, listed: true });
  }
  await sleep(1000);
  const get = (path) => async () => {
    const start = performance.now();
    const response = await fetch(`${server.url}/api/${path}`, {
      headers: { authorization: `Bearer ${token}` },
    });
    if ((await response.json()).games.length < OPEN_GAMES) throw new Error(`${path} lacks games`);
    return performance.now() - start;
  };
  let pair;
  async function move() {
    if (pair?.isOver) pair.close();
    if (!pair || pair.isOver) pair = await Pair.at(server);
    return pair.move();
  }
  return { "the lobby": get("lobby"), "my games": get("me/games"), "a move": move };
}

async function compareSites(servers, person) {
  const sites = await Promise.all(servers.map((server) => tasksAt(server, person)));
  for (const name of Object.keys(sites[0])) {
    const times = sites.map(() => []);
    for (const round of range(ROUNDS)) {
      // Each goes first in every other round.
      for (const side of round % 2 ? [1, 0] : [0, 1]) times[side].push(await sites[side][name]());
    }
    compare(`10,000 stored games against 1,000: ${name}`, times);
  }
}

async function soak(server, minutes) {
  const end = performance.now() + minutes * 60_000;
  let moves = 0;
  async function play() {
    while (performance.now() < end) {
      const pair = await Pair.at(server);
      const { length } = await pair.playOut();
      moves += length;
      pair.close();
    }
  }
  const samples = [];
  async function watch() {
    while (samples.length < minutes) samples.push(await sleep(60_000).then(server.memory));
  }
  await Promise.all([watch(), ...range(GAMES_AT_ONCE).map(play)]);
  const megabytes = (bytesOf) => samples.map((sample) => Math.round(bytesOf(sample) / 2 ** 20)).join(" ");
  row(`Moves in ${minutes} minutes, ${GAMES_AT_ONCE} games at once`, moves);
  row(
    "Heap and buffers after each minute, MB",
    megabytes(({ heapUsed, external }) => heapUsed + external),
  );
  row(
    "Resident memory, MB",
    megabytes(({ rss }) => rss),
  );
}

export const growth = ({ minutes }) =>
  withFolder(async (folder) => {
    const [small, large] = [`${folder}/small`, `${folder}/large`];
    const people = await storeGames(small, 1000);
    cpSync(small, large, { recursive: true });
    await storeGames(large, 9000, people);
    await withServer(
      (first) => withServer((second) => compareSites([first, second], people[0]), large),
      small,
    );
    await withServer((server) => soak(server, Number(minutes)), large);
  });
