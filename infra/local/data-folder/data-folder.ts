// The folder in which a site on one machine keeps everything.
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { codeOf, messageOf, UsageError } from "../../usage-error.ts";
import { Database } from "../sqlite/database.ts";
import { DATABASE_FILE, makePrivate } from "./files.ts";
import { LOCK_FILE, tryLock, type Lock } from "./lock.ts";
import { deleteOldFiles, hasOldData, MARKER_FILE, migrateIfNeeded } from "./migration.ts";

/** A server that is being restarted may take a moment to let go, and so may a command that is just starting. */
const SERVER_WAIT_MS = 1000;

export interface DataFolder {
  readonly database: Database;
  /** Absent if another process holds it: a server, or a restore. */
  readonly lock: Lock | undefined;
}

export const isDataFolder = (folder: string): boolean =>
  existsSync(join(folder, DATABASE_FILE)) || hasOldData(folder);

/** Opens a data folder, and creates or migrates it if need be. A command may open it beside a running server. */
export async function openDataFolder(
  folder: string,
  user: "server" | "command",
  log?: (line: string) => void,
): Promise<DataFolder> {
  const file = join(folder, DATABASE_FILE);
  let lock: Lock | undefined;
  try {
    // It holds the secrets of the games in progress.
    mkdirSync(folder, { recursive: true });
    makePrivate(folder, ["."]);
    lock = tryLock(folder, user === "server" ? SERVER_WAIT_MS : 0);
    makePrivate(folder, [LOCK_FILE]);
    if (lock) await migrateIfNeeded(folder);
    // Without the file, whoever has the lock is still creating or migrating the folder.
    else if (user === "server" || !existsSync(file)) throw inUse(folder);

    const database = new Database(file, { log });
    if (lock) deleteOldFiles(folder);
    makePrivate(folder, [
      DATABASE_FILE,
      `${DATABASE_FILE}-wal`,
      `${DATABASE_FILE}-shm`,
      "tables",
      MARKER_FILE,
    ]);
    return { database, lock };
  } catch (error) {
    lock?.release();
    throw error instanceof UsageError ? error : explain(folder, error);
  }
}

function explain(folder: string, error: unknown): UsageError {
  // LevelDB wraps the cause.
  const cause = codeOf(error) === "LEVEL_DATABASE_NOT_OPEN" ? (error as Error).cause : error;
  if (codeOf(cause) === "LEVEL_LOCKED") return inUse(folder);
  if ((cause as NodeJS.ErrnoException).syscall === "chmod" && codeOf(cause) === "EPERM") {
    return new UsageError(
      `The data folder ${folder} cannot be made private, because it or a file in it belongs to another user. Run this as that user, or use chown.`,
    );
  }
  const isFile = codeOf(cause) === "EEXIST" || codeOf(cause) === "ENOTDIR";
  // This is all that SQLite says if it has no room for the index of its write-ahead log.
  const reason = messageOf(cause).replace(/disk I\/O error$/, "$&. Is the disk full?");
  return new UsageError(`The data folder ${folder} cannot be used: ${isFile ? "it is a file" : reason}`);
}

const inUse = (folder: string): UsageError =>
  new UsageError(
    `The data folder ${folder} is locked by another Hexroom. Stop that one, or choose another folder with --data.`,
  );
