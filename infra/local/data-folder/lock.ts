import { DatabaseSync } from "@photostructure/sqlite";
import { join } from "node:path";
import { isBusy } from "../sqlite/database.ts";

export const LOCK_FILE = "server.lock";

export interface Lock {
  release(): void;
}

/**
 * Takes the lock that keeps a second server out of a data folder, unless another process holds it for `waitMs`.
 * It is a transaction on an empty SQLite file, so the system releases it however its process ends.
 */
export function tryLock(folder: string, waitMs: number): Lock | undefined {
  const connection = new DatabaseSync(join(folder, LOCK_FILE), { timeout: waitMs });
  try {
    connection.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
    return { release: () => void (connection.isOpen && connection.close()) };
  } catch (error) {
    connection.close();
    if (isBusy(error)) return undefined;
    throw error;
  }
}
