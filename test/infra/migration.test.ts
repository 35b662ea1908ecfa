// The migration of a data folder of format 1. frozen.test.ts plays on in the migrated folder.
import { unmarshall } from "@aws-sdk/util-dynamodb";
import { ClassicLevel } from "classic-level";
import { cpSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { TABLE_NAMES } from "../../functions/ports/table-definitions.ts";
import { Database } from "../../infra/local/sqlite/database.ts";
import { openStorage } from "../../infra/local/storage.ts";
import { expectOneLine, run } from "../support/command.ts";
import { copyOfFolder } from "../support/frozen.ts";
import { scratchFolder } from "../support/site.ts";
import { rowsOf } from "../support/tables.ts";

beforeEach(() => {
  const error = vi.spyOn(console, "error").mockReturnValue();
  return () => error.mockRestore();
});

const oldFolder = () => copyOfFolder("data-v1");

/** Opens the folder's LevelDB as a release of format 1 does, which creates it if it is missing. */
async function openAsOldRelease(data) {
  const level = new ClassicLevel(join(data, "tables"), { valueEncoding: "json" });
  await level.open();
  return level;
}

async function oldItemsIn(data) {
  const level = await openAsOldRelease(data);
  const entries = await level.iterator().all();
  await level.close();
  return new Set(entries.flatMap(([key, value]) => (key.startsWith("item-") ? [unmarshall(value)] : [])));
}

async function migrated(data) {
  const { tables, database, close } = await openStorage(data);
  const items = new Set((await Promise.all(TABLE_NAMES.map((table) => rowsOf(tables, table)))).flat());
  const jobs = database.all("SELECT queue, body, due_at FROM jobs ORDER BY due_at");
  const changed = database.all("SELECT DISTINCT stream_id FROM outbox").map(({ stream_id }) => stream_id);
  close();
  const files = readdirSync(data, { recursive: true }).filter((name) => !/db-(wal|shm)$/.test(name));
  return { items, jobs, changed, files: files.toSorted() };
}

test("every item, job and pending change is migrated, and the old files go", async () => {
  const { items, jobs, changed, files } = await migrated(oldFolder());
  expect(items).toEqual(await oldItemsIn(oldFolder()));
  expect(items.size).toBeGreaterThan(200);
  expect([jobs.length, jobs[0]]).toEqual([
    4,
    {
      queue: "worker",
      body: '{"subject":"fv5ccws59630awcpegqq","deadline":1798540362392}',
      due_at: 1798540512579,
    },
  ]);
  expect(changed).toEqual(expect.arrayContaining(["06bbamwx0man6yn00ckg", "1vc6h0t7b9tk0hnrhjyv"]));
  expect(files).toEqual(["hexroom.db", "server.lock", "tables", join("tables", "CURRENT")]);
});

test("after a kill at any step, an old release has everything or refuses, and the next start finishes", async () => {
  const expected = await migrated(oldFolder());
  const preload = new URL("../support/kill-at-step.mjs", import.meta.url).href;
  const outcomes = [];
  for (let step = 1; ; step += 1) {
    const data = oldFolder();
    const env = { ...process.env, NODE_OPTIONS: `--import=${preload}`, KILL_AT_STEP: String(step) };
    const { status } = await run(["backup", join(scratchFolder(), "backup"), "--data", data], { env });
    if (status === 0) break;
    expect(status).toBeNull();
    const seenByOldRelease = await oldItemsIn(data).catch(() => "refused");
    expect(["refused", expected.items]).toContainEqual(seenByOldRelease);
    outcomes.push(seenByOldRelease === "refused");
    expect(await migrated(data), `step ${step}`).toEqual(expected);
  }
  expect(new Set(outcomes)).toEqual(new Set([false, true]));
});

test.each([
  ["migrated", oldFolder],
  ["new", scratchFolder],
])("an old release cannot open a %s folder, and its error says why", async (_name, makeFolder) => {
  const data = makeFolder();
  const before = await migrated(data);
  await expect(openAsOldRelease(data)).rejects.toMatchObject({
    cause: { message: expect.stringContaining("needs a later release of Hexroom") },
  });
  expect(await migrated(data)).toEqual(before);
});

test("a folder that an old release has open is left alone", async () => {
  const data = oldFolder();
  const level = await openAsOldRelease(data);
  await expect(openStorage(data)).rejects.toThrow("is locked by another Hexroom");
  await level.close();
  expect(await oldItemsIn(data)).toEqual(await oldItemsIn(oldFolder()));
});

test.each([
  ["differs from the original", (real, sql, values) => sql.includes("Chat") || real(sql, ...values)],
  [
    "disk is full",
    (real, sql, values) => (sql.includes("Chat") && real("PRAGMA max_page_count = 1"), real(sql, ...values)),
  ],
])("if the copy fails (%s), the old files stay as they are", async (cause, replacement) => {
  const data = oldFolder();
  const real = Database.prototype.run;
  const spy = vi.spyOn(Database.prototype, "run").mockImplementation(function (sql, ...values) {
    replacement(real.bind(this), sql, values);
  });
  onTestFinished(() => spy.mockRestore());
  await expect(openStorage(data)).rejects.toThrow(cause);
  spy.mockRestore();
  expect(readdirSync(data).filter((name) => name.startsWith("hexroom.db"))).toEqual([]);
  expect((await migrated(data)).items).toEqual(await oldItemsIn(oldFolder()));
});

test("old files beside a database, or without their CURRENT, are refused and kept", async () => {
  const [both, damaged] = [scratchFolder(), oldFolder()];
  await migrated(both);
  cpSync(oldFolder(), both, { recursive: true });
  rmSync(join(damaged, "tables/CURRENT"));
  await expect(openStorage(both)).rejects.toThrow("it holds two sites");
  await expect(openStorage(damaged)).rejects.toThrow("tables/CURRENT is missing");
  for (const data of [both, damaged]) expect(existsSync(join(data, "tables/000005.ldb"))).toBe(true);
});

test("the write-ahead log of another database is never applied to a migrated one", async () => {
  const data = oldFolder();
  writeFileSync(join(data, "hexroom.db-wal"), "left by a crash");
  await expect(openStorage(data)).rejects.toThrow("it holds two sites");
  expect(await oldItemsIn(data)).toEqual(await oldItemsIn(oldFolder()));
});

test("a migration whose draft has been removed gives no empty site, and keeps the old files", async () => {
  const [data, done] = [oldFolder(), oldFolder()];
  await migrated(done);
  cpSync(join(done, "tables/CURRENT"), join(data, "tables/CURRENT"));
  await expect(openStorage(data)).rejects.toThrow("hexroom.db.draft has been removed");
  expect(existsSync(join(data, "tables/000005.ldb"))).toBe(true);

  rmSync(join(done, "hexroom.db"));
  expectOneLine(
    await run(["backup", join(scratchFolder(), "backup"), "--data", done]),
    "is not a data folder",
  );
});

test.each([
  ["a folder of format 1", oldFolder],
  ["a new folder", scratchFolder],
])("other files in %s stay, whatever they are called", async (_name, makeFolder) => {
  const data = makeFolder();
  const paths = ["notes.txt", "tables/league.log", "pending/applications.txt", "pending/queue/list"].map(
    (name) => join(data, name),
  );
  for (const path of paths) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, "precious");
  }
  for (const _ of ["the first start", "the second"]) await migrated(data);
  expect(paths.filter((path) => !existsSync(path))).toEqual([]);
});
