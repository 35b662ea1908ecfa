// These run on any DynamoDB: see `scratchTables`.
import { PutCommand, ScanCommand } from "@aws-sdk/lib-dynamodb";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text as wholeText } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { saveBackup } from "../../cli/backup/backup.ts";
import { backupLines } from "../../cli/backup/file.ts";
import { checkBackup, restoreBackup } from "../../cli/backup/restore.ts";
import { servicesAt } from "../../cli/host/services.ts";
import { range } from "../../engine/lists.ts";
import { scratchFolder } from "../support/site.ts";
import { scratchTables } from "../support/tables.ts";

// Keeps the progress out of the report.
beforeEach(() => {
  const write = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  return () => write.mockRestore();
});

const item = (game, seq, move = "ours") => ({ game, seq, v: 1, events: [{ seq, move }] });
const log = (game, length) => range(length).map((index) => item(game, index + 1));
const PLAYER = { key: "player#p", v: 1, name: "Ő \u2028 🙂" };

async function tablesWith(events, players = []) {
  const place = await scratchTables();
  const put = (table, Item) => place.client.send(new PutCommand({ TableName: place.nameOf(table), Item }));
  for (const each of events) await put("Events", each);
  for (const each of players) await put("Players", each);
  async function rows(table) {
    const { Items } = await place.client.send(
      new ScanCommand({ TableName: place.nameOf(table), ConsistentRead: true }),
    );
    return Items.toSorted((a, b) => a.game?.localeCompare(b.game) || a.seq - b.seq);
  }
  return { ...place, put, rows };
}

async function backupOf(events, players) {
  const file = join(scratchFolder(), "backup.jsonl");
  await saveBackup(await tablesWith(events, players), file);
  return file;
}

const restore = async (file, place) => restoreBackup(file, await checkBackup(file), place);

/** `before` is called with each item that is about to be put. */
const watched = (place, before) => ({
  ...place,
  client: Object.assign(Object.create(place.client), {
    put: async (input) => (await before(input.Item), place.client.put(input)),
  }),
});

test("a restore writes the players, then each log in order with its first item last", async () => {
  const file = await backupOf(log("g", 12), [PLAYER]);
  const [place, order] = [await tablesWith([]), []];
  await restore(
    file,
    watched(place, ({ seq, key }) => order.push(seq ?? key)),
  );
  expect(order).toEqual([PLAYER.key, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 1]);
  expect([await place.rows("Events"), await place.rows("Players")]).toEqual([log("g", 12), [PLAYER]]);
});

test.each([1, 2, 3, 4])(
  "a restore that is cut short at write %i leaves no game, and the next finishes it",
  async (cut) => {
    const [file, place] = [await backupOf(log("g", 4)), await tablesWith([])];
    let writes = 0;
    const failing = watched(place, () => ++writes === cut && Promise.reject(new Error("Cut off")));
    await expect(restore(file, failing)).rejects.toThrow("Cut off");
    expect(String(await saveBackup(place, join(scratchFolder(), "half.jsonl")))).toBe(
      "0 games and 0 players",
    );
    expect((await restore(file, place)).games.written).toEqual(["g"]);
    expect(await place.rows("Events")).toEqual(log("g", 4));
  },
);

test("a restore adds what is missing, and leaves a game that went another way exactly as it is", async () => {
  const games = ["ahead", "behind", "forked", "new", "regrouped", "same"];
  const file = await backupOf(
    games.flatMap((game) => log(game, 4)),
    [PLAYER],
  );
  const forked = [...log("forked", 1), item("forked", 2, "theirs")];
  const regrouped = [...log("regrouped", 2), item("regrouped", 4)];
  const renamed = { ...PLAYER, name: "Renamed" };
  const place = await tablesWith(
    [...log("ahead", 6), ...log("behind", 2), ...forked, ...regrouped, ...log("same", 4)],
    [renamed],
  );

  const { games: outcomes, differentPlayerItems } = await restore(file, place);
  expect([outcomes.written, outcomes.there, outcomes.different].map((ids) => ids.toSorted())).toEqual([
    ["behind", "new"],
    ["ahead", "same"],
    ["forked", "regrouped"],
  ]);
  expect(await place.rows("Events")).toEqual([
    ...log("ahead", 6),
    ...log("behind", 4),
    ...forked,
    ...log("new", 4),
    ...regrouped,
    ...log("same", 4),
  ]);
  expect([differentPlayerItems, await place.rows("Players")]).toEqual([1, [renamed]]);
});

test.each([
  ["a player's move stands, and the rest of that game is not written", "theirs", "different", 3],
  ["its own write, which the SDK repeats, is no difference", "ours", "written", 5],
])("when a restore loses a race, %s", async (_name, move, outcome, length) => {
  const [file, place] = [await backupOf(log("g", 5)), await tablesWith(log("g", 2))];
  const raced = watched(place, ({ seq }) => seq === 3 && place.put("Events", item("g", 3, move)));
  expect((await restore(file, raced)).games[outcome]).toEqual(["g"]);
  expect(await place.rows("Events")).toEqual(log("g", length).with(2, item("g", 3, move)));
});

test("a backup that fails leaves no file", async () => {
  const [folder, place] = [scratchFolder(), await tablesWith(log("g", 2))];
  const broken = { ...place, nameOf: (table) => place.nameOf(table) + (table === "Players" ? "-gone" : "") };
  await expect(saveBackup(broken, join(folder, "backup.jsonl"))).rejects.toMatchObject({
    name: "ResourceNotFoundException",
  });
  expect(readdirSync(folder)).toEqual([]);
});

describe("a backup file", () => {
  async function checkChanged(change) {
    const file = await backupOf(log("g", 3), [PLAYER]);
    writeFileSync(file, await change(readFileSync(file, "utf8")));
    return String(await checkBackup(file));
  }

  test.each([
    ["Windows line ends", (text) => text.replaceAll("\n", "\r\n")],
    ["UTF-16 and its mark", (text) => Buffer.from(`\uFEFF${text}`, "utf16le")],
    ["spaces and no last line end", (text) => text.replaceAll('":', '": ').trim()],
  ])("is read with %s", async (_name, change) => {
    expect(await checkChanged(change)).toBe("1 game and 1 player");
  });

  test.each([
    ["is empty", () => ""],
    ["is not a Hexroom backup", (text) => gzipSync(text)],
    ["is not a Hexroom backup", () => '{"position": {}}'],
    ["was made by a later release", (text) => text.replace('"v":1', '"v":2')],
    ["was made by a later release", () => wholeText(backupLines([{ table: "Trophies", item: {} }], 0))],
    ["its checksum is wrong", (text) => text.replace('"Players"', '"Playerz"')],
    ["is cut short: its last line is missing", (text) => text.replace(/.*\n$/, "")],
    ["is damaged or cut short at line 5", (text) => text.slice(0, -100)],
    ["its checksum is wrong", (text) => text.replace("ours", "ourz")],
    ["its checksum is wrong", (text) => text.split("\n").toSpliced(2, 1).join("\n")],
    ["goes on after its end, at line 7", (text) => text + text],
  ])("is refused if it %s", async (problem, change) => {
    await expect(checkChanged(change)).rejects.toThrow(problem);
  });
});

test.each([{ clock: { kind: "tournament" } }, { bots: [1] }])(
  "a game with %j is completed in a site that is stopped, and left alone in one that runs",
  async (terms) => {
    const timed = [{ ...item("g", 1), events: [{ seq: 1, ...terms }] }, item("g", 2)];
    const [file, place] = [await backupOf(timed), await tablesWith(timed.slice(0, 1))];
    expect((await restore(file, { ...place, isRunning: true })).games.different).toEqual(["g"]);
    expect((await restore(file, place)).games.written).toEqual(["g"]);
  },
);

test("a restore brings back no chat that has been removed or erased", async () => {
  const [place, file] = [await tablesWith([]), join(scratchFolder(), "backup.jsonl")];
  const { players, chat } = servicesAt(place);
  const [stays, goes] = await Promise.all(
    ["Ada", "Bo"].map(async (name) => (await players.create(name)).player.id),
  );
  const say = (player, text) => chat.add("g", { room: "players", at: 1, player, text });
  const [rude] = [await say(stays, "rude"), await say(stays, "kind"), await say(goes, "regretted")];
  await saveBackup(place, file);
  await chat.remove("g", rude.id);
  await players.change(goes, { erasedAt: 2 });
  await chat.removeAllOf(goes, 2);
  await restore(file, place);
  expect((await place.rows("Chat")).flatMap(({ text }) => text ?? [])).toEqual(["kind"]);
});

test("a backup holds a rematch that was agreed after it had begun", async () => {
  const [place, file] = [await tablesWith(log("g", 1)), join(scratchFolder(), "backup.jsonl")];
  const client = {
    async send(command) {
      if (command.input.ExpressionAttributeValues?.[":game"] === "g") {
        await place.put("Events", item("next", 1));
        await place.put("Events", { ...item("g", 2), events: [{ type: "rematched", next: "next" }] });
      }
      return place.client.send(command);
    },
  };
  const saved = await saveBackup(
    { ...place, client: Object.assign(Object.create(place.client), client) },
    file,
  );
  expect(saved.games).toBe(2);
});
