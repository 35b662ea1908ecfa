// Finds Chromium for the tests, or installs it.
import { chromium } from "playwright-core";
import { findProgram, installWithApt, inWindowsPrograms, onPath } from "./programs.ts";
import { run, scriptOf } from "./tools.ts";

const SETTING = "HEXROOM_CHROME";
const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
const SHELL = "chromium-headless-shell";

export const HOW_TO_GET_ONE = `The browser tests need Chromium or Chrome. Install one and put it on the PATH, or set ${SETTING} to its full path.`;

export function findChromium(env = process.env): string | undefined {
  const usualPlaces = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    ...inWindowsPrograms("Google/Chrome/Application/chrome.exe", env),
    chromium.executablePath(),
  ];
  return findProgram({ setting: SETTING, names: NAMES, usualPlaces }, env);
}

/** Chromium without a window's tabs and toolbars, which cost a quarter of a test's work. The setting comes first. */
export function findShell(env = process.env): string | undefined {
  return env[SETTING] ? undefined : onPath(SHELL, env);
}

/** Throws, saying how to get one, if there is no browser and none can be installed. */
export function ensureChromium(): void {
  const wantsShell = !process.env[SETTING] && !findShell();
  installWithApt([...(findChromium() ? [] : ["chromium"]), ...(wantsShell ? [SHELL] : [])]);
  if (!findChromium()) run(scriptOf("playwright-core"), ["install", "--no-shell", "chromium"]);
  if (!findChromium()) throw new Error(HOW_TO_GET_ONE);
}
