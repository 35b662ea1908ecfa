// Reads a data folder of format 1. Its items are in LevelDB, as DynamoDB's typed JSON, and its jobs are files.
import type { AttributeValue } from "@aws-sdk/client-dynamodb";
import { unmarshall } from "@aws-sdk/util-dynamodb";
import { ClassicLevel } from "classic-level";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import * as z from "zod/mini";
import { parseJson } from "../../../engine/protocol/parse.ts";
import { TABLE_NAMES, type TableName } from "../../../functions/ports/table-definitions.ts";
import type { Item } from "../../../functions/ports/tables.ts";
import { Database } from "../sqlite/database.ts";
import { JobQueue } from "../sqlite/job-queue.ts";
import { sqliteTables } from "../sqlite/tables.ts";

type LevelDb = ClassicLevel<string, Record<string, AttributeValue>>;

const ITEMS_PER_TRANSACTION = 2000;

const JobFile = z.object({ body: z.string(), dueAt: z.number() });
type PendingJob = z.infer<typeof JobFile> & { readonly queue: string };

/**
 * Copies the folder's contents to a new database file, and checks the copy.
 * Then it calls `commit`, while LevelDB's lock still keeps an older release from writing.
 */
export async function copyLevelDb(folder: string, file: string, commit: () => void): Promise<void> {
  const level: LevelDb = new ClassicLevel(join(folder, "tables"), {
    valueEncoding: "json",
    createIfMissing: false,
  });
  await level.open();
  console.error(`Migrating ${folder} to the new format. This happens once, and can safely be interrupted.`);
  try {
    const jobs = pendingJobs(folder);
    await withDatabase(file, (database) => copy(level, jobs, database));
    await withDatabase(file, (database) => verify(level, jobs, database));
    commit();
  } finally {
    await level.close();
  }
}

async function withDatabase(file: string, use: (database: Database) => Promise<void>): Promise<void> {
  // A failed write ends the migration with its own message.
  const database = new Database(file, { isDraft: true, log: () => {} });
  await use(database).finally(() => database.close());
}

/**
 * Each item that is put also goes to the change feed, so every stream's projections and reactors run again.
 * That covers the changes that the old folder had pending, and any that it had lost.
 */
async function copy(level: LevelDb, jobs: readonly PendingJob[], database: Database): Promise<void> {
  const [tables, queue] = [sqliteTables(() => database), new JobQueue(database)];
  for (const table of TABLE_NAMES) {
    for await (const items of batchesOf(level, table))
      await Promise.all(items.map((item) => tables.put(table, item)));
  }
  await Promise.all(jobs.map((job) => queue.add(job.queue, job.body, job.dueAt)));
}

async function verify(level: LevelDb, jobs: readonly PendingJob[], database: Database): Promise<void> {
  const tables = sqliteTables(() => database);
  const rowsIn = (table: string): unknown =>
    database.get<{ n: number }>(`SELECT count(*) AS n FROM ${table}`)?.n;
  const differs = (what: string): Error =>
    new Error(`the copy of ${what} differs from the original, which is kept.`);

  for (const table of TABLE_NAMES) {
    let count = 0;
    for await (const items of batchesOf(level, table)) {
      for (const item of items)
        if (!isDeepStrictEqual(await tables.get(table, item), item)) throw differs(table);
      count += items.length;
    }
    if (rowsIn(table) !== count) throw differs(table);
  }
  if (rowsIn("jobs") !== jobs.length) throw differs("the jobs");
  const check = database.get<{ integrity_check: string }>("PRAGMA integrity_check");
  if (check?.integrity_check !== "ok") throw differs("the database");
}

async function* batchesOf(level: LevelDb, table: TableName): AsyncGenerator<Item[]> {
  let batch: Item[] = [];
  for await (const value of level.values({ gt: `item-${table}~`, lt: `item-${table}\u007f` })) {
    if (batch.push(unmarshall(value)) < ITEMS_PER_TRANSACTION) continue;
    yield batch;
    batch = [];
  }
  yield batch;
}

function pendingJobs(folder: string): PendingJob[] {
  return Object.entries({ worker: "queue", bot: "bot-queue" }).flatMap(([queue, name]) => {
    const path = join(folder, "pending", name);
    const files = existsSync(path)
      ? readdirSync(path, { withFileTypes: true }).filter((file) => file.isFile())
      : [];
    return files.flatMap((file) => {
      // A crash can leave a file half written. Its job is then queued again by the change feed.
      const json = parseJson(readFileSync(join(path, file.name), "utf8"));
      const job = json.ok ? JobFile.safeParse(json.value).data : undefined;
      return job ? [{ queue, ...job }] : [];
    });
  });
}
