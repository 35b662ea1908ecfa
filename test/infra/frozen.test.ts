// The fixtures stand for what users have stored. Add one for each new format or kind, and never change one.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ChampionshipEvent } from "../../engine/championship/events.ts";
import { ServedEvent } from "../../engine/match/events.ts";
import { ModerationEvent } from "../../engine/moderation/events.ts";
import { parseRecords } from "../../engine/record/parse.ts";
import { nonMoveActs } from "../../engine/record/words.ts";
import { parseStreamId } from "../../functions/event-store/stream-id.ts";
import { openStorage } from "../../infra/local/storage.ts";
import { PERMANENT_TABLES } from "../../functions/ports/table-definitions.ts";
import { Game } from "../support/api.ts";
import { Championship } from "../support/championship.ts";
import { fixture, jsonLines } from "../support/fixtures.ts";
import { copyOfFolder, frozen } from "../support/frozen.ts";
import { moderateChampionship } from "../support/listed-championships.ts";
import { Moderator, useModeration } from "../support/moderation.ts";
import { usePairing } from "../support/pairing.ts";
import { populate, moderate } from "../support/populate.ts";
import { scratchFolder, startSite } from "../support/site.ts";
import { rowsOf } from "../support/tables.ts";
import { expectViewsAsRebuilt } from "../support/views.ts";

/** The order of equal ratings in a leaderboard is not promised, and differs between databases. */
function withTiesSorted(path, answer) {
  if (!path.startsWith("leaderboards/")) return answer;
  const place = ({ rating }) => answer.players.findIndex((other) => other.rating === rating);
  return { players: answer.players.toSorted((a, b) => place(a) - place(b) || a.id.localeCompare(b.id)) };
}

/** Ratings are computed from the stored results, and today's formula differs from the first release's by a few points. */
const withRoughRatings = (answer) =>
  JSON.parse(JSON.stringify(answer), (key, value) =>
    key === "rating" || key === "change" ? expect.toSatisfy((now) => Math.abs(now - value) <= 5) : value,
  );

async function expectAnswers(api, answers, reader) {
  for (const [path, answer] of Object.entries(answers)) {
    expect(withTiesSorted(path, await api.get(path, reader)), path).toMatchObject(
      withRoughRatings(withTiesSorted(path, answer)),
    );
  }
}

test.each(frozen("data"))(
  "the folder in %s, left by kill -9, opens whole, finishes its pending work and plays on",
  async (name) => {
    const { at, people, recovery, answers, live, open } = JSON.parse(fixture(`${name}/expected.json`));
    const [data, opened] = [copyOfFolder(name), Date.now()];
    expect(readdirSync(join(data, "pending/stream"))).not.toEqual([]);
    const now = () => at + Date.now() - opened;
    const { api, settled, tables, logged } = await startSite({ data, now });
    await settled();
    await expectAnswers(api, answers, people[0]);
    // Rows that only the earlier views had stay behind. They are in no list, and nothing reads them.
    for (const { key, part, list, seq } of await rowsOf(tables, "Views"))
      if (part === "folded" || (part.startsWith("name#") && seq === 0 && !list))
        await tables.delete("Views", { key, part });
    await expectViewsAsRebuilt(tables, now);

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

test.each(frozen("tables"))(
  "the games in %s fold to their recorded results, and their players are still known",
  async (name) => {
    const { tables, results, token, answers = {}, recovery } = JSON.parse(fixture(name));
    const data = scratchFolder();
    const storage = await openStorage(data);
    for (const [table, items] of Object.entries(tables))
      await Promise.all(items.map((item) => storage.tables.put(table, item)));
    storage.close();
    // Half a year after their last game, players leave the leaderboard.
    const lastEventAt = Math.max(...tables.Events.map(({ events }) => events[0].at));
    const { api, settled } = await startSite({ data, now: () => lastEventAt });
    await settled();
    await expectAnswers(api, answers);
    const recovered = await api.call("POST", "/api/recoveries", { body: { code: recovery ?? "none" } });
    expect(recovered.code).toBe(recovery ? "accepted" : "recovery-revoked");
    expect(results.map(({ status }) => status)).toContain("over");
    for (const result of results) expect(await new Game(api, result.id).state()).toMatchObject(result);
    const running = results.find(({ status }) => status === "playing");
    expect((await new Game(api, running.id).send({ token }, { type: "resign" })).code).toBe("accepted");
  },
);

async function entriesIn(tables) {
  const entries = await Promise.all(
    PERMANENT_TABLES.map(async (table) => (await rowsOf(tables, table)).map((item) => ({ table, item }))),
  );
  return entries.flat();
}

/** Each field of each kind of item and of event, such as "Players player name" or "joined colour". */
function fieldsIn(entries) {
  const named = (kind, value) => Object.keys(value).map((field) => `${kind} ${field}`);
  return new Set(
    entries.flatMap(({ table, item }) => [
      ...named(`${table} ${parseStreamId(item.key ?? item.game).kind}`, item),
      ...(item.events ?? []).flatMap((event) => named(event.type, event)),
    ]),
  );
}

const headersIn = (text) => text.match(/^\[\w+/gm) ?? [];
const missing = (written, kept) => [...new Set(written)].filter((kind) => !new Set(kept).has(kind));

test("every kind of item, event, field and header that the site writes has a frozen example", async () => {
  const site = await startSite();
  const contents = await populate(site);
  await moderate(site, contents);
  await useModeration(site);
  await usePairing(site);
  await moderateChampionship(site, await Moderator.appoint(site));
  const types = [ServedEvent, ModerationEvent, ChampionshipEvent].flatMap(({ def }) =>
    def.options.flatMap(({ shape }) => shape.type.def.values),
  );
  const written = [...fieldsIn(await entriesIn(site.tables)), ...types.map((type) => `${type} type`)];

  const backups = frozen("backup").flatMap((name) => jsonLines(fixture(name)).slice(1, -1));
  // A backup holds each item exactly as a table or a data folder does.
  expect(missing(written, fieldsIn(backups))).toEqual([]);

  const texts = frozen("records").map((name) => JSON.parse(fixture(name)).text);
  const acts = texts.flatMap((text) =>
    parseRecords(text).value.flatMap(({ tree }) => tree.map(({ act }) => act?.type)),
  );
  expect(
    missing(
      nonMoveActs(2).map(({ type }) => type),
      acts,
    ),
  ).toEqual([]);
  const records = await Promise.all(
    Object.values(contents.games).map(async ({ id }) =>
      (await fetch(`${site.url}/api/games/${id}/record`)).text(),
    ),
  );
  expect(missing(records.flatMap(headersIn), texts.flatMap(headersIn))).toEqual([]);
});
