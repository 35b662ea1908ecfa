import { join } from "node:path";
import { expect, test } from "vitest";
import { range } from "../../engine/lists.ts";
import { verify } from "../../engine/record/fairness.ts";
import { parseRecords } from "../../engine/record/parse.ts";
import { printRecord } from "../../engine/record/print.ts";
import { scanAll } from "../../functions/ports/tables.ts";
import { allRecordsOf, attachRecord, fileOf, tableRecord } from "../support/championship-files.ts";
import { Championship, seatAll } from "../support/championship.ts";
import { run } from "../support/command.ts";
import { duelTable, parsed, recordAt } from "../support/records.ts";
import { scratchFolder, startSite } from "../support/site.ts";

async function cupOf(players, settings, options) {
  const site = await startSite(options);
  const people = await site.api.players(...range(players).map((number) => `Player ${number}`));
  const cup = await Championship.open(site.api, people, settings);
  const games = await cup.start();
  await site.settled();
  return { site, cup, games, send: (command) => cup.send(people[0], { reason: "Because", ...command }) };
}

async function storedRecords({ tables }) {
  const items = [];
  for await (const item of scanAll(tables, "Events"))
    if (item.game.startsWith("table-record#")) items.push(item);
  return items;
}

const namesIn = (text) => parsed(text).seats.map(({ name }) => name);

test("the file has the games that have begun and count, with their place and rulings, and no secret of one in play", async () => {
  const name = 'Cup "1" [Red resigns] 1@0,0/0 \\';
  const { site, cup, games, send } = await cupOf(5, { name, phases: [{ format: "round-robin" }] });
  const [played, corrected, playing, forfeited, annulled, dealt, atTable, entered] = games;
  for (const game of [played, corrected, playing, forfeited, annulled]) await (await seatAll(game)).play(2);
  await seatAll(dealt);
  for (const game of [played, corrected]) await game.send(game.players[1], { type: "resign" });
  await send({ type: "correct", game: corrected.id, points: [8.5, 11.5] });
  for (const game of [forfeited, dealt])
    await send({ type: "forfeit", game: game.id, losers: [game.players[0].id] });
  await send({ type: "replay", game: annulled.id });
  await attachRecord(cup, atTable.id);
  await send({ type: "correct", game: entered.id, points: [20, 0] });
  await site.settled();

  const records = parseRecords((await allRecordsOf(cup)).join("")).value;
  const { fixtures } = await cup.page();
  const found = records.map((record) => ({ ...Object.fromEntries(record.tags), fair: verify(record).fair }));
  const expected = ({ id }, headers) =>
    expect.objectContaining({
      Event: name,
      Phase: "1 (round-robin)",
      Group: "A",
      Round: String(fixtures.find(({ game }) => game === id).round),
      ...(id !== atTable.id && { Site: `${site.url}/game/${id}` }),
      ...headers,
    });
  expect(found).toHaveLength(5);
  expect(found).toEqual(
    expect.arrayContaining([
      expected(played, { Points: "20-0", fair: true }),
      expected(corrected, { Points: "8.5-11.5", Ruling: "Result corrected by the organiser", fair: true }),
      expected(playing, { fair: null }),
      expected(forfeited, { Points: "0-20", Ruling: "Forfeit" }),
      expected(atTable, { Points: "13.3-6.7", Ruling: "Result entered by the organiser" }),
    ]),
  );
  const [{ secret }] = await site.services.events.readAfter(playing.id, 0);
  expect((await allRecordsOf(cup)).find((text) => text.includes(playing.id))).not.toContain(secret);
});

test("pages give each game once, while games are annulled between them", async () => {
  const { site, cup, games, send } = await cupOf(4, { phases: [{ format: "round-robin", games: 10 }] });
  const record = tableRecord();
  for (const [index, { id }] of games.entries())
    await attachRecord(cup, id, { record, points: [(index + 1) / 10, 0] });
  const path = `championships/${cup.id}/records`;
  const first = await site.api.get(path);
  const pointsIn = ({ records }) => records.map((text) => Math.round(10 * /Points "([\d.]+)/.exec(text)[1]));
  await send({ type: "replay", game: games[pointsIn(first)[0] - 1].id });
  const second = await site.api.get(`${path}?cursor=${first.cursor}`);
  expect([first.remaining, second.remaining, second.cursor]).toEqual([second.records.length, 0, undefined]);
  expect([...pointsIn(first), ...pointsIn(second)].toSorted((a, b) => a - b)).toEqual(
    range(60).map((at) => at + 1),
  );
});

test("a page ends early on a slow site, and still goes forward", async () => {
  let time = Date.now();
  const { cup, games } = await cupOf(
    2,
    { phases: [{ format: "round-robin", games: 10 }] },
    { now: () => (time += 3000) },
  );
  for (const { id } of games) await attachRecord(cup, id);
  const pages = await cup.api.pages(`championships/${cup.id}/records`);
  expect(pages.map(({ records }) => records.length)).toEqual([8, 2]);
});

test("a table game's record is stored without personal text, and served with the current names", async () => {
  const { site, cup, games } = await cupOf(2);
  const [game] = games;
  const record = tableRecord(["Secret Ann", "Secret Ben"])
    .replace("[Date", '[Annotator "Secret Cy"]\n[Date')
    .replace(/JoinId "/, "$&Secret")
    .replace(/\n\n1\. (\S+)/, "\n\n{Secret title} 1. $1 {Secret remark}");
  const id = await attachRecord(cup, game.id, { record, isRecordReversed: true, points: [6.7, 13.3] });
  expect((await cup.page()).fixtures[0].result.scores).toEqual([17, 19]);
  expect(await attachRecord(cup, game.id, { isRecordReversed: true, points: [6.7, 13.3] })).toBe(id);
  const log = await site.api.get(`championships/${cup.id}/events`);
  expect(await storedRecords(site)).toHaveLength(1);
  expect(JSON.stringify([await storedRecords(site), log])).not.toContain("Secret");

  await site.api.as(game.players[0], "PUT", "me/name", { name: "Renamed" });
  await site.api.as(game.players[1], "POST", "me/erase");
  const served = await fileOf(cup, `table-record?record=${id}`);
  expect(namesIn(served)).toEqual(["Anonymous", "Renamed"]);
  expect(served).toContain('[Points "13.3-6.7"]');
  expect(verify(parsed(served)).position).toEqual(verify(parsed(record)).position);

  const other = await Championship.open(site.api, [game.players[0]]);
  for (const path of [`${other.id}/table-record?record=${id}`, `${cup.id}/table-record?record=${game.id}`])
    expect((await site.api.call("GET", `/api/championships/${path}`)).status).toBe(404);
});

test("only the game as it was played is kept of a study", async () => {
  const { cup, games } = await cupOf(2, { game: "hextri" });
  const record = '[Game "hextri"] [Red "A"] [Blue "B"]\n1. L@H5 (1. L@H15) 2. L@H15 Red resigns';
  const id = await attachRecord(cup, games[0].id, { record, points: [0, 1] });
  expect(await fileOf(cup, `table-record?record=${id}`)).toMatch(/\n\n1\. L@H5\n2\. L@H15\nRed resigns\n$/);
});

test("a record that does not fit is refused with its reason, and nothing is stored for a refused command", async () => {
  const { site, cup, games, send } = await cupOf(2, { game: "hextri" });
  const textOf = (game) => printRecord(recordAt(game));
  const record = textOf(duelTable());
  const command = { type: "correct", game: games[0].id, points: [1, 0], record };
  for (const [fields, message] of [
    [{ record: tableRecord() }, "record: This is the record of another kind of game"],
    [
      { record: textOf(duelTable({ options: { firstCapture: true } })) },
      "record: This game was played with another",
    ],
    [{ record: textOf(duelTable({ players: 3 }, 2)) }, "for more than two players"],
    [{ record: textOf(duelTable({}, 4)) }, "record: This game has no result"],
    [{ record: `${textOf(duelTable({}, 4))}aborted` }, "record: This game has no result"],
    [{ record: record.replace(/\n2\. \S+/, "\n2. end") }, 'move 2, "end": The leader must be placed first.'],
    [{ record: `${record}\n${record}` }, "record: This holds several games"],
    [{ record: "" }, "This is no record"],
    [{ record: record.padEnd(17_000) }, "over the limit of 16384 bytes"],
    [{ isForfeit: true }, "record: a forfeit"],
    [{ points: [2, 0] }, "points: "],
    [{ game: "none" }, "no such game"],
  ]) {
    expect((await send({ ...command, ...fields })).body.error?.message).toContain(message);
  }
  const stranger = await site.api.player("Stranger");
  expect((await cup.send(stranger, { ...command, reason: "Mine" })).code).toBe("not-organiser");
  expect(
    (
      await site.api.as(cup.people[0], "POST", `championships/${cup.id}/preview`, {
        ...command,
        id: "only-asking",
        reason: "?",
      })
    ).status,
  ).toBe(200);
  expect([await storedRecords(site), (await cup.page()).fixtures[0].status]).toEqual([[], "waiting"]);
  expect((await send(command)).code).toBe("accepted");
});

test("a table game's record survives a backup and a restore", async () => {
  const [data, cwd] = [scratchFolder(), scratchFolder()];
  const { cup, games } = await cupOf(2, {}, { data });
  const path = `table-record?record=${await attachRecord(cup, games[0].id)}`;
  await run(["backup", "cup.jsonl", "--data", data], { cwd });
  expect((await run(["restore", "cup.jsonl"], { cwd })).status).toBe(0);
  const { api } = await startSite({ data: join(cwd, "hexroom-data") });
  expect(await fileOf({ api, id: cup.id }, path)).toBe(await fileOf(cup, path));
});
