// The peer is boardgame.io. It has a package.json of its own, so that only those who run the benchmark install it.
import { execFileSync, execSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const FOLDER = import.meta.dirname;

/** A copy of the lockfile, written once all that it lists has been installed. */
const INSTALLED = join(FOLDER, "node_modules/.installed");

export function ensurePeerInstalled() {
  const lockfile = readFileSync(join(FOLDER, "package-lock.json"), "utf8");
  if (existsSync(INSTALLED) && readFileSync(INSTALLED, "utf8") === lockfile) return;
  console.error("Installing boardgame.io…");
  execSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error", {
    cwd: FOLDER,
    stdio: ["ignore", 2, 2],
  });
  writeFileSync(INSTALLED, lockfile);
}

export const peerRun = () => JSON.parse(execFileSync(process.execPath, [join(FOLDER, "main.mjs")]));
