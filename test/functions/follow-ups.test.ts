import { PutCommand } from "@aws-sdk/lib-dynamodb";
import { describe, expect, test } from "vitest";
import { range } from "../../engine/lists.ts";
import { DAY } from "../../engine/match/clock.ts";
import { followUpHandler } from "../../functions/follow-ups/handler.ts";
import { Championship } from "../support/championship.ts";
import { picker } from "../support/random-games.ts";
import { startSite } from "../support/site.ts";
import { clientOf, rowsOf } from "../support/tables.ts";
import { expectViewsAsRebuilt, rebuildQuietly, viewsOf } from "../support/views.ts";

const recordOf = (subject) => ({ dynamodb: { Keys: { game: { S: subject } } } });

/** A site whose stream and queue the test delivers itself, to three followers, as badly as AWS may. */
async function unrulySite(seed) {
  const pick = picker(seed);
  const chance = (percent) => pick(range(100)) < percent;
  const pending = [];
  const delivered = [];
  let failing = 0;
  const noting = ({ events, players }) => ({
    events: {
      ...events,
      append: (log, commit) => events.append(log, commit).finally(() => pending.push(recordOf(log))),
    },
    players: {
      ...players,
      create: (name) =>
        players.create(name).then((made) => (pending.push(recordOf(`player#${made.player.id}`)), made)),
      change: (id, change) =>
        players.change(id, change).finally(() => pending.push(recordOf(`player#${id}`))),
    },
  });
  const site = await startSite({ change: noting });
  await site.database.stream.close();

  /** Its calls fail, some before they have taken effect and some after. */
  const unreliable = (store) =>
    Object.fromEntries(
      Object.entries(store).map(([name, call]) => [
        name,
        async (...input) => {
          if (chance(failing)) throw new Error("Throttled");
          const output = await call(...input);
          if (chance(failing)) throw new Error("The answer was lost");
          return output;
        },
      ]),
    );
  const { now } = site.services;
  const queue = {
    send: async (reminder, delay = 0) =>
      void pending.push({
        messageId: String(pick(range(1e4))) + pending.length,
        body: JSON.stringify(reminder),
        dueAt: now() + delay,
      }),
  };
  const stores = { ...site.services, ...noting(site.services) };
  const services = { ...stores, logger: { warn() {}, error() {} } };
  for (const store of ["events", "views", "players", "chat"]) services[store] = unreliable(stores[store]);
  const followers = range(3).map(() => followUpHandler(services, unreliable(queue)));
  const seen = { failed: 0, repeated: 0 };

  async function deliver(follower, Records) {
    const answer = await follower({ Records }).catch(() => undefined);
    const again = Records.filter(
      ({ messageId }) =>
        !answer || answer.batchItemFailures.some(({ itemIdentifier }) => itemIdentifier === messageId),
    );
    pending.push(...again);
    delivered.push(...Records);
    seen.failed += again.length;
  }
  const due = () => pending.filter(({ dueAt = 0 }) => dueAt <= now());

  /** The followers each take a few of what is due, in any order, and now and then something that has been delivered before. */
  async function round(percent) {
    failing = percent;
    const batches = followers.map(() => {
      const batch = range(Math.min(4, due().length)).map(
        () => pending.splice(pending.indexOf(pick(due())), 1)[0],
      );
      if (percent > 0 && delivered.length > 0) seen.repeated += batch.push(pick(delivered)) && 1;
      return batch;
    });
    await Promise.all(followers.map((follower, index) => deliver(follower, batches[index])));
    failing = 0;
  }
  async function drain() {
    while (due().length > 0) await round(0);
  }
  return { ...site, pick, chance, round, drain, seen, sweep: () => followers[0]({}) };
}

test.each([1, 2, 3])(
  "repeated, reordered, late and failed follow-ups end in the views of a rebuild (seed %i)",
  async (seed) => {
    const site = await unrulySite(seed);
    const { api, pick, chance } = site;
    const everyone = await api.players("Ada", "Bo", "Cy", "Di");
    const cup = await Championship.open(api, everyone.slice(0, 3), { rated: true });
    const pairings = await cup.start();
    const games = [...pairings];
    for (const index of range(12)) {
      const players = pick([2, 2, 3]);
      const people = range(players).map((seat) => everyone[(index + seat) % 4]);
      const clock = pick([
        undefined,
        { kind: "days", days: 1 },
        { kind: "fischer", initialSeconds: 600, incrementSeconds: 1 },
      ]);
      const settings = {
        game: pick(["tantrix", "tantrix", "hextri"]),
        rated: chance(80),
        listed: chance(40),
        private: chance(15),
        clock,
      };
      games.push(await api.game({ people, players, seated: chance(70) ? players : 1, ...settings }));
    }

    const all = (game, command) => Promise.all(game.players.map((player) => game.send(player, command)));
    const acts = [
      (game) => all(game, { type: "join" }),
      (game) => all(game, { type: "join" }),
      async (game) => (await game.state()).status === "playing" && game.firstTurns(),
      async (game) => (await game.state()).status === "playing" && game.firstTurns(),
      (game) =>
        game.send(pick(game.players), { type: pick(["resign", "resign", "resign", "leave", "abort"]) }),
      (game) => all(game, { type: "offer", offer: pick(["draw", "rematch", "rematch"]) }),
      (game) => game.say(pick(game.players), "hello"),
      () =>
        api.as(
          pick(everyone),
          ...pick([
            ["PUT", "me/name", { name: `Name ${pick(range(9))}` }],
            ["POST", "me/erase"],
          ]),
        ),
    ];
    // The followers race for the same picks, so the acts differ between runs and may leave too few games rated.
    for (const people of range(3).map((first) => everyone.slice(first, first + 2))) {
      const game = await (await api.game({ people, rated: true })).firstTurns();
      await game.send(pick(people), { type: "resign" });
    }
    for (const _ of range(70)) {
      await pick(acts)(pick(games));
      if (chance(50)) await site.round(6);
    }
    await cup.send(everyone[0], {
      type: "forfeit",
      game: pairings[0].id,
      losers: [pairings[0].players[0].id],
    });
    site.skip(2 * DAY);
    for (const _ of range(10)) await site.round(6);
    await site.drain();
    await site.sweep();
    await site.drain();

    expect(Math.min(site.seen.failed, site.seen.repeated)).toBeGreaterThan(0);
    const { rated, rows } = await expectViewsAsRebuilt(site.database, site.services.now);
    expect(rated).toBeGreaterThan(2);
    const gamesCounted = rows
      .filter(({ part }) => part.startsWith("rating#"))
      .reduce((sum, { data }) => sum + data.rating.games, 0);
    expect(gamesCounted).toBe(
      rows.filter(({ part }) => part === "ratings").flatMap(({ data }) => data).length,
    );
  },
);

test("three followers that meet the same finished games at once count each of them once", async () => {
  const site = await startSite();
  await site.database.stream.close();
  const people = await site.api.players("Ada", "Bo");
  const games = await Promise.all(range(6).map(() => site.api.game({ people, rated: true })));
  await Promise.all(games.map((game) => game.send(people[0], { type: "resign" })));
  const Records = games.map(({ id }) => recordOf(id));
  await Promise.all(range(3).map(() => followUpHandler(site.services, {})({ Records })));
  expect((await site.api.get(`players/${people[1].id}`)).results).toEqual({
    tantrix: { won: 6, drawn: 0, lost: 0 },
  });
});

describe("a game whose follow-up fails", () => {
  test("holds up no other, and is tried again from the queue until it works", async () => {
    let [broken, failures] = [undefined, 0];
    const change = ({ views }) => ({
      views: {
        ...views,
        put: (row) =>
          row.key === broken && row.part === "card" && ++failures < 3
            ? Promise.reject(new Error("No"))
            : views.put(row),
      },
    });
    const site = await startSite({ change });
    const [bad, good] = [await site.api.game(), await site.api.game()];
    await site.settled();
    broken = bad.id;
    await Promise.all([bad, good].map((game) => game.send(game.players[0], { type: "resign" })));
    const over = async () =>
      (await site.api.get("games")).games.filter(({ status }) => status === "over").map(({ id }) => id);
    await expect.poll(over).toContain(good.id);
    await expect.poll(over).toContain(bad.id);
    expect([failures, site.logged]).toEqual([3, Array(2).fill(expect.stringContaining(bad.id))]);
  });

  test("is reported by a rebuild, which does the rest", async () => {
    const site = await startSite();
    await site.api.game();
    await site.settled();
    await site.database.stream.close();
    const id = "0".repeat(20);
    await clientOf(site.database).send(
      new PutCommand({ TableName: "Events", Item: { game: id, seq: 1, v: 99 } }),
    );
    expect(await rebuildQuietly(site.database)).toMatchObject({
      subjects: { length: 4 },
      failures: [expect.stringMatching(`${id}.*format 99`)],
    });
  });
});

test("a rebuild mends rows that are wrong, from the future or from nowhere", async () => {
  const site = await startSite();
  const game = await site.api.game({ rated: true });
  await game.send(game.players[0], { type: "resign" });
  await site.settled();
  const right = await viewsOf(site.database);
  const rows = await rowsOf(site.database, "Views");
  const spoilt = rows.map((row, index) => ({
    ...row,
    data: "wrong",
    list: "lobby",
    rank: "9",
    seq: row.seq + (index % 2) * 50,
  }));
  for (const Item of [...spoilt, { key: "stray", part: "card", seq: 1 }]) {
    await clientOf(site.database).send(new PutCommand({ TableName: "Views", Item }));
  }
  await rebuildQuietly(site.database);
  expect(await viewsOf(site.database)).toEqual(right);
});

test("a rebuild on a computer whose clock is ahead ends no game", async () => {
  const site = await startSite();
  const game = await (await site.api.game({ clock: { kind: "days", days: 1 } })).firstTurns();
  await rebuildQuietly(site.database, () => Date.now() + 2 * DAY);
  expect((await game.state()).status).toBe("playing");
});
