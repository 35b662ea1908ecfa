// Migrates a data folder from format 1, in LevelDB, to SQLite. A kill at any instant loses nothing:
//
// 1. Everything is copied to a draft of the database, and compared with the original. A kill here starts over.
// 2. LevelDB's file CURRENT is replaced by a marker, in one rename. From then on the draft is the site's data.
// 3. The draft gets its final name, and the old files are deleted. A kill here is finished by the next start.
//
// The marker stays. It makes a release of format 1 fail, which would otherwise serve an empty site from this folder.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DATABASE_FILE, makePrivate, renameDurably, syncFolder } from "./files.ts";

/** LevelDB takes this for the name of a file, so the older release shows it in its error. */
const MARKER = "This data folder needs a later release of Hexroom\n";

const currentFile = (folder: string): string => join(folder, "tables", "CURRENT");

export const hasLevelDbFolder = (folder: string): boolean => existsSync(currentFile(folder));

const hasMarker = (folder: string): boolean => readFileSync(currentFile(folder), "utf8") === MARKER;

/** The caller must hold the folder's lock. */
export async function migrateIfNeeded(folder: string): Promise<void> {
  const file = join(folder, DATABASE_FILE);
  const draft = `${file}.draft`;

  if (!hasLevelDbFolder(folder)) {
    if (levelDbFiles(folder).some((name) => /\.(ldb|log)$/.test(name))) {
      throw new Error("its file tables/CURRENT is missing. Nothing was changed.");
    }
    writeMarker(folder);
  } else if (!hasMarker(folder)) {
    if (existsSync(file)) {
      throw new Error(`it holds two sites, in ${DATABASE_FILE} and in tables/. Move one of them elsewhere.`);
    }
    const { copyLevelDb } = await import("./copy-level-db.ts");
    const deleteDraft = (): void => rmSync(draft, { force: true });
    deleteDraft();
    await copyLevelDb(folder, draft, () => writeMarker(folder)).finally(
      () => hasMarker(folder) || deleteDraft(),
    );
  }

  if (existsSync(draft) && !existsSync(file)) renameDurably(draft, file);
  if (existsSync(file)) deleteOldFiles(folder);
}

function levelDbFiles(folder: string): string[] {
  const tables = join(folder, "tables");
  return existsSync(tables) ? readdirSync(tables).filter((name) => name !== "CURRENT") : [];
}

function writeMarker(folder: string): void {
  mkdirSync(join(folder, "tables"), { recursive: true });
  makePrivate(join(folder, "tables"), 0o700);
  const temporary = `${currentFile(folder)}.new`;
  writeFileSync(temporary, MARKER, { flush: true, mode: 0o600 });
  // The draft's name must be on the disk before the marker is.
  syncFolder(folder);
  renameDurably(temporary, currentFile(folder));
}

function deleteOldFiles(folder: string): void {
  const paths = [...levelDbFiles(folder).map((name) => join("tables", name)), "pending", "access.json"];
  for (const path of paths) rmSync(join(folder, path), { recursive: true, force: true });
}
