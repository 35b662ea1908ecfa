import { chmodSync, chownSync, closeSync, fsyncSync, openSync, renameSync, statSync } from "node:fs";
import { dirname, join } from "node:path";

export const DATABASE_FILE = "hexroom.db";

/** Lets only the folder's owner use these files and folders in it. Those that do not exist are skipped. */
export function makePrivate(folder: string, names: readonly string[]): void {
  const { uid, gid } = statSync(folder);
  for (const path of names.map((name) => join(folder, name))) {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) continue;
    chmodSync(path, stats.isDirectory() ? 0o700 : 0o600);
    // What root has created, as with `sudo hexroom backup`, would otherwise lock the site's own user out.
    if (process.getuid?.() === 0 && stats.uid !== uid) chownSync(path, uid, gid);
  }
}

/** Makes the names in a folder survive a power cut. Windows cannot open a folder, and has no need to. */
export function syncFolder(folder: string): void {
  if (process.platform === "win32") return;
  const descriptor = openSync(folder, "r");
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

export function renameDurably(from: string, to: string): void {
  renameSync(from, to);
  syncFolder(dirname(to));
}
