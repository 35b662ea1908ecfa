import { setTimeout as sleep } from "node:timers/promises";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFailed, onTestFinished, test } from "vitest";
import { range } from "../../engine/lists.ts";
import { reachDatabase } from "../../infra/local/database.ts";
import { Game } from "../support/api.ts";
import { BusyTable } from "../support/busy-table.ts";
import { Championship } from "../support/championship.ts";
import { serve } from "../support/command.ts";
import { picker } from "../support/random-games.ts";
import { scratchFolder } from "../support/site.ts";
import { rowsOf } from "../support/tables.ts";
import { expectViewsAsRebuilt } from "../support/views.ts";

const ROUNDS = process.env.npm_lifecycle_event === "crashes" ? 100 : 4;
const CLOCK = { kind: "fischer", initialSeconds: 5, incrementSeconds: 0 };

/** Does something again and again, until the server dies under it. */
async function busy(act) {
  try {
    for (;;) await act();
  } catch (error) {
    const isCutOff = /^(ECONN|EPIPE|UND_ERR_SOCKET)/.test(error.cause?.code ?? error.code);
    if (!isCutOff) throw error;
  }
}

/** The log holds what its players were told, to the millisecond, and no command twice or unasked. */
async function expectKept({ game, accepted, events }, items) {
  const log = await game.events();
  expect(events.map(({ seq }) => log[seq - 1])).toEqual(events);
  const stored = items.filter((item) => item.game === game.id && item.seq > 4);
  expect(stored.map(({ command, seq, events: [{ move }] }) => ({ id: command, seq, move }))).toEqual(
    accepted.map(({ id, seq, move }) => ({ id, seq, move })),
  );
}

test(
  `${ROUNDS} rounds of kill -9 under load lose no accepted move, no deadline and no entry of a list`,
  async () => {
    const [data, pick] = [scratchFolder(), picker("crash")];
    let server = await serve(data);
    onTestFailed(() => console.error(server.output()));
    const { api, port } = server;
    const [people, players] = [await api.players("Ada", "Bo", "Cy"), await api.players("Di", "Ed")];
    const tables = ["tantrix", "hextri"].flatMap((game) =>
      ["socket", "http"].map((by) => new BusyTable(api, players, { game, by })),
    );
    const timed = [];

    async function rematch() {
      const game = await api.game({ people: people.slice(0, 2), rated: true });
      await game.send(pick(game.players), { type: "resign" });
      for (const player of game.players) await game.send(player, { type: "offer", offer: "rematch" });
    }
    const chores = [
      rematch,
      async () => (await Championship.open(api, people)).start(),
      () => api.as(pick(people), "PUT", "me/name", { name: `Name ${pick(range(99))}` }),
    ];

    for (const _ of range(ROUNDS)) {
      timed.push(await (await api.game({ people: people.slice(1), clock: CLOCK, rated: true })).firstTurns());
      const dying = server;
      let movesLeft = 5 + pick(range(40));
      const onMove = () => --movesLeft === 0 && sleep(pick(range(20))).then(() => dying.kill());
      await Promise.all([
        ...tables.map((table) => busy(() => table.play(onMove))),
        busy(() => pick(chores)()),
      ]);
      expect(await dying.kill()).toEqual([null, "SIGKILL"]);
      expect(movesLeft).toBeLessThanOrEqual(0);
      server = await serve(data, port);
    }
    // Each table goes on, and so gets the answer to its last command.
    const ENOUGH = new Error("Enough");
    for (const table of tables) {
      const stop = () => {
        throw ENOUGH;
      };
      await expect(table.play(stop)).rejects.toBe(ENOUGH);
    }

    const database = await reachDatabase(data);
    onTestFinished(database.close);
    const [told, items] = [
      tables.flatMap((table) => [...table.told.values()]),
      await rowsOf(database, "Events"),
    ];
    for (const each of told) await expectKept(each, items);
    const moves = told.flatMap(({ accepted }) => accepted.filter(({ move }) => move)).length;
    const resent = tables.reduce((sum, table) => sum + table.resent, 0);
    expect(resent).toBeGreaterThan(0);

    const events = async () =>
      (await rowsOf(database, "Events")).flatMap(({ game, events: all }) =>
        all.map((event) => ({ log: game, ...event })),
      );
    const flags = async () =>
      (await events()).flatMap(({ type, log }) => (type === "timed-out" ? [log] : [])).toSorted();
    await expect
      .poll(flags, { interval: 500, timeout: 90_000 })
      .toEqual(timed.map(({ id }) => id).toSorted());
    const pending = () => ["stream", "queue"].flatMap((feed) => readdirSync(join(data, "pending", feed)));
    await expect.poll(pending, { timeout: 90_000 }).toEqual([]);
    await expectViewsAsRebuilt(database);
    const promised = (await events()).flatMap(
      ({ next, pairings = [] }) => next ?? pairings.map(({ game }) => game),
    );
    for (const id of promised) expect((await new Game(api, id).state()).status).toBe("waiting");
    console.log(
      `${ROUNDS} kills: ${moves} moves in ${told.length} games are kept. ${resent} commands were cut off and sent again.`,
    );
  },
  ROUNDS * 60_000,
);
