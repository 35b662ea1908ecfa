// Finds a browser for the tests, or installs one.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import which from "which";
import { run, scriptOf } from "./tools.ts";

const SETTING = "HEXROOM_CHROME";
const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
const SHELL = "chromium-headless-shell";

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

const onPath = (name: string, env: NodeJS.ProcessEnv): string | undefined =>
  which.sync(name, { path: env.PATH, nothrow: true }) ?? undefined;

/** The browser that the setting names, or else the first on the PATH or in a usual place. */
export function findChromium(env = process.env): string | undefined {
  const chosen = env[SETTING];
  if (!chosen) {
    const named = NAMES.map((name) => onPath(name, env)).find(Boolean);
    return named ?? usualPlaces(env).find((path) => existsSync(path));
  }
  const found = onPath(chosen, env);
  if (!found) throw new Error(`${SETTING} is set to ${chosen}, which is not a program.`);
  return found;
}

/** Chromium without a window's tabs and toolbars, which cost a quarter of a test's work. The setting comes first. */
export function findShell(env = process.env): string | undefined {
  return env[SETTING] ? undefined : onPath(SHELL, env);
}

function installWithApt(packages: readonly string[]): void {
  if (packages.length === 0 || process.getuid?.() !== 0 || !onPath("apt-get", process.env)) return;
  const options = { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } } as const;
  spawnSync("apt-get", ["update", "-qq"], options);
  // One at a time, since not every distribution has both.
  for (const name of packages)
    spawnSync("apt-get", ["install", "-y", "-qq", "--no-install-recommends", name], options);
}

/** Throws, saying how to get one, if there is no browser and none can be installed. */
export function ensureChromium(): void {
  const wantsShell = !process.env[SETTING] && !findShell();
  installWithApt([...(findChromium() ? [] : ["chromium"]), ...(wantsShell ? [SHELL] : [])]);
  if (!findChromium()) run(scriptOf("playwright-core"), ["install", "--no-shell", "chromium"]);
  if (!findChromium()) throw new Error(HOW_TO_GET_ONE);
}
