import pMap from "p-map";
import { range } from "../../../engine/lists.ts";
import { newId } from "../../../functions/ids.ts";
import { startHost } from "../../../infra/local/host.ts";
import { TestGame } from "../../support/random-games.ts";
import { ROOT } from "../../support/site.ts";

const PLAYERS = 200;
const KINDS = 50;

/** A whole game's items, as text in which "p0" and "p1" stand for its players. */
function itemsOf(seed) {
  const { events, secret } = new TestGame({ seed, listed: true, rated: true }).play();
  const commits = [...new Set(events.map(({ at }) => at))].map((at) =>
    events.filter((event) => event.at === at),
  );
  return JSON.stringify(
    commits.map((own) => {
      const [{ seq, seat = 0 }] = own;
      return {
        seq,
        v: 1,
        events: own,
        player: `p${seat}`,
        ...(seq === 1 ? { secret } : { command: newId() }),
      };
    }),
  );
}

/** Adds finished rated games of Tantrix to a data folder, with their views. Returns the players, who are made if none are given. */
export async function storeGames(data, count, known) {
  const kinds = range(KINDS).map(itemsOf);
  let services;
  const host = await startHost({
    host: "127.0.0.1",
    port: 0,
    data,
    client: `${ROOT}dist/web`,
    overrideServices: (real) => (services = real),
  });
  const people = known ?? (await pMap(range(PLAYERS), (index) => services.players.create(`Player ${index}`)));

  async function store(index) {
    const game = newId();
    const text = kinds[index % KINDS].replaceAll(
      /"p([01])"/g,
      (_, seat) => `"${people[(index + Number(seat)) % PLAYERS].player.id}"`,
    );
    await Promise.all(JSON.parse(text).map((item) => host.storage.tables.put("Events", { game, ...item })));
  }
  try {
    await pMap(range(count), store, { concurrency: 8 });
    await host.background.settled();
    return people;
  } finally {
    await host.close();
  }
}
