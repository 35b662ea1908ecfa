import { Level } from "level";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { TABLE_NAMES } from "../system.ts";
import { codeOf, StartError } from "./start-error.ts";

/**
 * Makes a data folder ready for dynalite, and returns the path of the tables in it.
 * dynalite opens its database in the background and hides why that fails, so it is opened here first.
 */
export async function prepareDataFolder(folder: string): Promise<string> {
  const path = join(folder, "tables");
  try {
    await mkdir(path, { recursive: true });
    const database = new Level<string, { TableStatus: string } | undefined>(path, { valueEncoding: "json" });
    await database.open();
    for (const key of TABLE_NAMES.map((name) => `table~${name}`)) {
      // A crash while a table is made leaves it "being created" for ever. It holds nothing yet.
      if ((await database.get(key))?.TableStatus === "CREATING") await database.del(key);
    }
    await database.close();
    return path;
  } catch (error) {
    const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error;
    throw new StartError(
      codeOf(cause) === "LEVEL_LOCKED"
        ? `The data folder ${folder} is locked by another Hexroom. Stop that one, or choose another folder with --data.`
        : `The data folder ${folder} cannot be used: ${cause instanceof Error ? cause.message : "unknown cause"}`,
    );
  }
}
