// The fixtures stand for what users have stored. Add one for each new format or kind, and never change one.
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ChampionshipEvent } from "../../engine/championship/events.ts";
import { GameEvent } from "../../engine/protocol/responses/games.ts";
import { parseRecords } from "../../engine/record/parse.ts";
import { otherActs } from "../../engine/record/words.ts";
import { readSubject } from "../../functions/subjects.ts";
import { openDatabase } from "../../infra/local/database.ts";
import { KEPT_TABLES } from "../../infra/system.ts";
import { Game } from "../support/api.ts";
import { Championship } from "../support/championship.ts";
import { fixture, jsonLines } from "../support/fixtures.ts";
import { frozen } from "../support/frozen.ts";
import { furnish, moderate } from "../support/furnished.ts";
import { ROOT, scratchFolder, startSite } from "../support/site.ts";
import { rowsOf } from "../support/tables.ts";
import { expectViewsAsRebuilt } from "../support/views.ts";

function copyOf(name) {
  const data = scratchFolder();
  cpSync(join(ROOT, "test/fixtures", name, "folder"), data, { recursive: true });
  return data;
}

test.each(frozen("data"))(
  "the folder in %s, left by kill -9, opens whole, makes its follow-ups and plays on",
  async (name) => {
    const { at, people, recovery, answers, live, open } = JSON.parse(fixture(`${name}/expected.json`));
    const [data, opened] = [copyOf(name), Date.now()];
    expect(readdirSync(join(data, "pending/stream"))).not.toEqual([]);
    const now = () => at + Date.now() - opened;
    const { api, settled, database, logged } = await startSite({ data, now });
    await settled();
    for (const [path, answer] of Object.entries(answers))
      expect(await api.get(path, people[0]), path).toMatchObject(answer);
    await expectViewsAsRebuilt(database, now);

    expect((await api.as({}, "POST", "recoveries", { code: recovery })).body.player.id).toBe(people[0].id);
    for (const id of live) {
      const { seats } = await api.get(`games/${id}`);
      const game = new Game(
        api,
        id,
        seats.map(({ player }) => people.find((person) => person.id === player)),
      );
      for (const _ of ["a move", "and the next"]) await game.play(1).then(settled);
    }
    const games = await Object.assign(new Championship(), { api, people, id: open }).start();
    await settled();
    expect((await games[0].state()).status).toBe("waiting");
    expect(logged).toEqual([]);
  },
);

async function entriesIn(database) {
  const tables = await Promise.all(
    KEPT_TABLES.map(async (table) => (await rowsOf(database, table)).map((item) => ({ table, item }))),
  );
  return tables.flat();
}

/** Each field of each kind of item and of event, such as "Players player name" or "joined colour". */
function fieldsIn(entries) {
  const named = (kind, value) => Object.keys(value).map((field) => `${kind} ${field}`);
  return new Set(
    entries.flatMap(({ table, item }) => [
      ...named(`${table} ${readSubject(item.key ?? item.game).kind}`, item),
      ...(item.events ?? []).flatMap((event) => named(event.type, event)),
    ]),
  );
}

const headersIn = (text) => text.match(/^\[\w+/gm) ?? [];
const missing = (written, kept) => [...new Set(written)].filter((kind) => !new Set(kept).has(kind));

test("every kind of item, event, field and header that the site writes has a frozen example", async () => {
  const site = await startSite();
  const furniture = await furnish(site);
  await moderate(site, furniture);
  const types = [GameEvent, ChampionshipEvent].flatMap(({ def }) =>
    def.options.flatMap(({ shape }) => shape.type.def.values),
  );
  const written = [...fieldsIn(await entriesIn(site.database)), ...types.map((type) => `${type} type`)];

  const folders = await Promise.all(frozen("data").map((name) => openDatabase(copyOf(name))));
  for (const { close } of folders) onTestFinished(close);
  expect(
    missing(written, fieldsIn((await Promise.all(folders.map(entriesIn))).flat())),
    "in a data folder",
  ).toEqual([]);
  const backups = frozen("backup").flatMap((name) => jsonLines(fixture(name)).slice(1, -1));
  expect(missing(written, fieldsIn(backups)), "in a backup").toEqual([]);

  const texts = frozen("records").map((name) => JSON.parse(fixture(name)).text);
  const acts = texts.flatMap((text) =>
    parseRecords(text).value.flatMap(({ tree }) => tree.map(({ act }) => act?.type)),
  );
  expect(
    missing(
      otherActs(2).map(({ type }) => type),
      acts,
    ),
  ).toEqual([]);
  const records = await Promise.all(
    Object.values(furniture.games).map(async ({ id }) =>
      (await fetch(`${site.url}/api/games/${id}/record`)).text(),
    ),
  );
  expect(missing(records.flatMap(headersIn), texts.flatMap(headersIn))).toEqual([]);
});
