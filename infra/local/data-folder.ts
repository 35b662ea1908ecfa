import { Level } from "level";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { existsSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod/mini";
import { keysOf, TABLE_NAMES, TABLES } from "../system.ts";
import { codeOf, messageOf, UsageError } from "../usage-error.ts";
import type { Stored } from "./level-store.ts";

/** Only one process can open a data folder's tables. */
export class FolderInUse extends UsageError {}

const tablesIn = (folder: string): string => join(folder, "tables");

export const isDataFolder = (folder: string): boolean => existsSync(join(tablesIn(folder), "CURRENT"));

/** Opens the tables of a data folder, which is made if need be, and mends what a crash has left. */
export async function openDataFolder(folder: string): Promise<Level<string, Stored>> {
  const path = tablesIn(folder);
  try {
    await mkdir(path, { recursive: true });
    const database = new Level<string, Stored>(path, { valueEncoding: "json" });
    await database.open();
    for (const key of TABLE_NAMES.map((name) => `table~${name}`)) {
      // A crash while a table is made leaves it "being created" for ever. It holds nothing yet.
      if ((await database.get(key))?.TableStatus === "CREATING") await database.del(key);
    }
    // Only a clean stop takes this file back.
    if (existsSync(accessFileIn(folder))) await dropOrphans(database);
    return database;
  } catch (error) {
    const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error;
    throw codeOf(cause) === "LEVEL_LOCKED"
      ? new FolderInUse(
          `The data folder ${folder} is locked by another Hexroom. Stop that one, or choose another folder with --data.`,
        )
      : new UsageError(
          `The data folder ${folder} cannot be used: ${codeOf(cause) === "ENOTDIR" ? "it is a file" : messageOf(cause)}`,
        );
  }
}

/** dynalite writes an index's row before the item. A crash in between leaves a row that nothing would ever remove. */
async function dropOrphans(database: Level<string, Stored>): Promise<void> {
  const under = (prefix: string): object => ({ gt: `${prefix}~`, lt: `${prefix}\u007f` });
  for (const table of TABLE_NAMES) {
    const { index } = TABLES[table];
    if (!index) continue;
    const keys = [...keysOf(TABLES[table]), ...keysOf(index)];
    const identityOf = (row: Stored | undefined): string =>
      JSON.stringify(keys.map(({ name }) => row?.[name]));
    const items = new Set<string>();
    for await (const item of database.values(under(`item-${table}`))) items.add(identityOf(item));
    for await (const [key, row] of database.iterator(under(`index-global~${table}~${index.name}`))) {
      if (!items.has(identityOf(row))) await database.del(key);
    }
  }
}

const accessFileIn = (folder: string): string => join(folder, "access.json");

/** A loopback endpoint and made-up credentials, so that no client looks for real ones. */
const Access = z.object({
  region: z.string(),
  endpoint: z.string().check(z.regex(/^http:\/\/127\.0\.0\.1:\d+$/)),
  credentials: z.object({ accessKeyId: z.string(), secretAccessKey: z.string() }),
});
export type Access = z.infer<typeof Access>;

/** Leaves word for this user's other commands of how to reach the open tables. The result takes it back. */
export async function leaveAccess(folder: string, access: Access): Promise<() => Promise<void>> {
  await writeFile(accessFileIn(folder), JSON.stringify(access), { mode: 0o600 });
  return () => rm(accessFileIn(folder), { force: true });
}

export function findAccess(folder: string): Promise<Access | undefined> {
  return readFile(accessFileIn(folder), "utf8")
    .then((text) => Access.parse(JSON.parse(text)))
    .catch(() => undefined);
}
