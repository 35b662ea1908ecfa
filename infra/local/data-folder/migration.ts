// Migrates a data folder from format 1, in LevelDB, to SQLite. A kill at any instant loses nothing:
//
// 1. Everything is copied to a draft of the database, and compared with the original. A kill here starts over.
// 2. LevelDB's file CURRENT is replaced by a marker, in one rename. From then on the draft is the site's data.
// 3. The draft gets its final name, and the old files are deleted. A kill here is finished by the next start.
//
// The marker stays. It makes a release of format 1 fail, which would otherwise serve an empty site from this folder.
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { DATABASE_FILE, renameDurably, syncFolder } from "./files.ts";

const DRAFT_FILE = `${DATABASE_FILE}.draft`;

export const MARKER_FILE = join("tables", "CURRENT");

/** LevelDB takes this for the name of a file, so the older release shows it in its error. */
const MARKER = "This data folder needs a later release of Hexroom\n";

// Only files with these names are ever deleted. The folder may hold others, which are not ours.
const LEVEL_DB_DATA = /^\d+\.(ldb|log)$/;
const LEVEL_DB_OTHER = /^(MANIFEST-\d+|LOG|LOG\.old|LOCK)$/;
const PENDING_ENTRY = /^[\da-f]{64}$/;

const filesIn = (folder: string, pattern: RegExp): string[] =>
  (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => pattern.test(name))
    .map((name) => join(folder, name));

/** Whether the folder has files of format 1, be they the site's data or left over from a migration. */
export const hasOldData = (folder: string): boolean =>
  filesIn(join(folder, "tables"), LEVEL_DB_DATA).length > 0;

function readCurrent(folder: string): "missing" | "marker" | "LevelDB" {
  const path = join(folder, MARKER_FILE);
  if (!existsSync(path)) return "missing";
  return readFileSync(path, "utf8") === MARKER ? "marker" : "LevelDB";
}

/** Does steps 1 and 2, and renames the draft. The caller must hold the folder's lock. */
export async function migrateIfNeeded(folder: string): Promise<void> {
  const [file, draft] = [join(folder, DATABASE_FILE), join(folder, DRAFT_FILE)];
  const current = readCurrent(folder);
  // SQLite would apply another database's write-ahead log to the migrated one.
  const hasDatabase = existsSync(file) || Boolean(statSync(`${file}-wal`, { throwIfNoEntry: false })?.size);
  if (hasDatabase && (current === "LevelDB" || existsSync(draft))) {
    throw new Error(
      `it holds two sites. Move either tables/ or every file named ${DATABASE_FILE}* elsewhere.`,
    );
  }

  if (current === "LevelDB") {
    const { copyLevelDb } = await import("./copy-level-db.ts");
    const deleteDraft = (): void => rmSync(draft, { force: true });
    deleteDraft();
    await copyLevelDb(folder, draft, () => writeMarker(folder)).finally(
      () => readCurrent(folder) === "marker" || deleteDraft(),
    );
  } else if (current === "missing") {
    if (hasOldData(folder)) throw new Error("its file tables/CURRENT is missing. Nothing was changed.");
    writeMarker(folder);
  }

  if (existsSync(draft)) renameDurably(draft, file);
  if (!existsSync(file) && hasOldData(folder)) {
    throw new Error(`its migration was interrupted, and ${DRAFT_FILE} has been removed since. Put it back.`);
  }
}

function writeMarker(folder: string): void {
  const path = join(folder, MARKER_FILE);
  mkdirSync(join(folder, "tables"), { recursive: true });
  writeFileSync(`${path}.new`, MARKER, { flush: true });
  // The draft's name must be on the disk before the marker is.
  syncFolder(folder);
  renameDurably(`${path}.new`, path);
}

/** Call this once the migrated database has been opened. */
export function deleteOldFiles(folder: string): void {
  const tables = join(folder, "tables");
  if (hasOldData(folder)) {
    for (const name of ["pending/stream", "pending/queue", "pending/bot-queue", "pending"]) {
      const path = join(folder, name);
      for (const entry of filesIn(path, PENDING_ENTRY)) rmSync(entry);
      if (existsSync(path) && readdirSync(path).length === 0) rmdirSync(path);
    }
    rmSync(join(folder, "access.json"), { force: true });
  }
  for (const path of [...filesIn(tables, LEVEL_DB_OTHER), ...filesIn(tables, LEVEL_DB_DATA)]) rmSync(path);
}
