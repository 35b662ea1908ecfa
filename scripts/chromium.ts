// Finds a browser for the tests, or installs one.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import which from "which";
import { run, scriptOf } from "./tools.ts";

const SETTING = "HEXROOM_CHROME";
const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

export const HOW_TO_GET_ONE = `The browser tests need Chromium or Chrome. Install one and put it on the PATH, or set ${SETTING} to its full path.`;

/** Where installers put a browser without adding it to the PATH. */
function usualPlaces(env: NodeJS.ProcessEnv): string[] {
  const windowsRoots = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA];
  return [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    ...windowsRoots.flatMap((root) => (root ? join(root, "Google/Chrome/Application/chrome.exe") : [])),
    chromium.executablePath(),
  ];
}

/** The browser that the setting names, or else the first on the PATH or in a usual place. */
export function findChromium(env = process.env): string | undefined {
  const onPath = (name: string): string | undefined =>
    which.sync(name, { path: env.PATH, nothrow: true }) ?? undefined;
  const chosen = env[SETTING];
  if (!chosen) return NAMES.map(onPath).find(Boolean) ?? usualPlaces(env).find((path) => existsSync(path));
  const found = onPath(chosen);
  if (!found) throw new Error(`${SETTING} is set to ${chosen}, which is not a program.`);
  return found;
}

function installWithApt(): void {
  if (process.getuid?.() !== 0 || !which.sync("apt-get", { nothrow: true })) return;
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  spawnSync("apt-get", ["update", "-qq"], { stdio: "inherit", env });
  spawnSync("apt-get", ["install", "-y", "-qq", "--no-install-recommends", "chromium"], {
    stdio: "inherit",
    env,
  });
}

function installWithPlaywright(): void {
  run(scriptOf("playwright-core"), ["install", "--no-shell", "chromium"]);
}

/** Throws, saying how to get one, if there is no browser and none can be installed. */
export function ensureChromium(): void {
  for (const install of [installWithApt, installWithPlaywright]) {
    if (findChromium()) return;
    install();
  }
  if (!findChromium()) throw new Error(HOW_TO_GET_ONE);
}
