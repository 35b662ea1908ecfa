// Finds Firefox and WebKit for the tests, or installs them. The system's own come before Playwright's builds.
import { existsSync } from "node:fs";
import { firefox, webkit, type BrowserType } from "playwright-core";
import { findProgram, installWithApt, inWindowsPrograms, onPath } from "./programs.ts";
import { run, scriptOf } from "./tools.ts";

export const HOW_TO_GET = {
  firefox:
    "This test needs Firefox. Install it and put it on the PATH, set HEXROOM_FIREFOX to its full path, or run `npx playwright-core install firefox`.",
  webkit:
    "This test needs WebKit. On Debian or Ubuntu, run `sudo apt-get install webkit2gtk-driver xvfb`. Elsewhere, run `npx playwright-core install webkit`.",
};

export function findFirefox(env = process.env): string | undefined {
  const usualPlaces = [
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    ...inWindowsPrograms("Mozilla Firefox/firefox.exe", env),
  ];
  return findProgram({ setting: "HEXROOM_FIREFOX", names: ["firefox", "firefox-esr"], usualPlaces }, env);
}

/** WebKitGTK has no headless mode, so its driver also needs a virtual display. */
export function findWebKitGtk(env = process.env): { driver: string; xvfb: string } | undefined {
  const driver = findProgram({ setting: "HEXROOM_WEBKIT_DRIVER", names: ["WebKitWebDriver"] }, env);
  const xvfb = onPath("Xvfb", env);
  return driver && xvfb ? { driver, xvfb } : undefined;
}

export const hasPlaywrightBuild = (browser: BrowserType): boolean => existsSync(browser.executablePath());

const BROWSERS = [
  { type: firefox, find: findFirefox, aptPackages: ["firefox-esr"] },
  { type: webkit, find: findWebKitGtk, aptPackages: ["webkit2gtk-driver", "xvfb"] },
];

const missing = (): typeof BROWSERS =>
  BROWSERS.filter(({ type, find }) => !find() && !hasPlaywrightBuild(type));

/** If one is still missing afterwards, its tests fail and say how to get it. The other tests run all the same. */
export function installFirefoxAndWebKit(): void {
  installWithApt(missing().flatMap(({ aptPackages }) => aptPackages));
  for (const { type } of missing()) run(scriptOf("playwright-core"), ["install", type.name()]);
}
