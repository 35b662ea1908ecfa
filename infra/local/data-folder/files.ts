import { chmodSync, closeSync, fsyncSync, openSync, renameSync } from "node:fs";
import { dirname } from "node:path";
import { codeOf } from "../../usage-error.ts";

export const DATABASE_FILE = "hexroom.db";

/** Lets only its owner use a file or a folder, if it exists. */
export function makePrivate(path: string, mode: 0o600 | 0o700): void {
  try {
    chmodSync(path, mode);
  } catch (error) {
    if (codeOf(error) !== "ENOENT") throw error;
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
