import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { findChromium, findShell, HOW_TO_GET_ONE } from "../../scripts/chromium.ts";
import { Screen } from "./screen.ts";

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Leads to loopback, but is no secure context: the browser treats it as it would a club's network. */
export const LAN_HOST = "club.test";

/** For a test of what slides, flies or rolls. Other screens ask for reduced motion, since frames cost a third of the work. */
export const moving = (device) => ({ ...device, reducedMotion: "no-preference" });

/**
 * No test looks at the window's pixels or listens. With no memory for pixels, a page is laid out and animated but
 * not painted.
 */
const UNSEEN = [
  "--force-gpu-mem-available-mb=1",
  "--log-level=3",
  "--disable-audio-output",
  "--audio-buffer-size=8192",
];

export function launch(executablePath = findChromium(), flags = []) {
  if (!executablePath) throw new Error(HOW_TO_GET_ONE);
  return chromium.launch({
    executablePath,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--mute-audio",
      `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`,
      ...flags,
    ],
  });
}

/** In the page: a game on this device gets the same deal and the same bots in every run. */
function keepDealsSteady() {
  const real = crypto.getRandomValues.bind(crypto);
  let dealt = 0;
  crypto.getRandomValues = (bytes) => {
    const isSecret = bytes.length === 32;
    // The draws also follow from the ids of the joins, which are made in the same breath as the secret.
    const isJoin = dealt > 0 && bytes.length === 12;
    if (isSecret) queueMicrotask(() => (dealt = 0));
    return isSecret || isJoin ? real(bytes).fill(++dealt) : real(bytes);
  };
}

/**
 * Starts a browser for a test file. The result opens a screen that shares nothing with the others.
 * It has no service worker unless it asks: that would fetch the whole client, and hide requests from `route`.
 */
export function useBrowser() {
  let browser;
  beforeAll(async () => void (browser = await launch(findShell(), UNSEEN)));
  afterAll(() => browser?.close());

  return async (device = DESKTOP) => {
    const context = await browser.newContext({ serviceWorkers: "block", reducedMotion: "reduce", ...device });
    await context.addInitScript(keepDealsSteady);
    const errors = [];
    context.on("weberror", (error) => errors.push(error.error()));
    // So every test of the client is also one of the content security policy.
    context.on("console", (line) => /Content Security Policy/i.test(line.text()) && errors.push(line.text()));
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    return new Screen(await context.newPage(), device.hasTouch);
  };
}
