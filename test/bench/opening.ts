// What opening a game fetches, and how long that takes on a slow line. Measured in Chromium against the built client.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { range } from "../../engine/lists.ts";
import { DESKTOP, PHONE } from "../support/browser.ts";
import { openAndMove, runningGame } from "../support/opening.ts";
import { ROOT } from "../support/site.ts";
import { withSite } from "./browser-site.ts";
import { quantile, row } from "./table.ts";

const GAMES = ["tantrix", "hextri"];

/** Lighthouse's "slow 4G": 1.6 Mbit/s down, 750 kbit/s up, and 150 ms for each request. */
const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

function gzipped(paths) {
  const bytes = paths.reduce((sum, path) => sum + gzipSync(readFileSync(`${ROOT}dist/web${path}`)).length, 0);
  return `${bytes} bytes in ${paths.length} files`;
}

export const PARTS = {
  javascript: () =>
    withSite(async (api, openScreen) => {
      for (const name of GAMES) {
        const { scripts } = await openAndMove(await openScreen(DESKTOP), await runningGame(api, name));
        row(`Gzipped scripts of a whole page of ${name}`, gzipped(scripts));
      }
    }),

  "slow-line": ({ runs }) =>
    withSite(async (api, openScreen) => {
      for (const name of GAMES) {
        const times = [];
        for (const _ of range(Number(runs))) {
          const screen = await openScreen(PHONE);
          await screen.devtools("Network.enable");
          await screen.devtools("Network.emulateNetworkConditions", SLOW_4G);
          times.push((await openAndMove(screen, await runningGame(api, name))).boardMs);
          await screen.page.context().close();
        }
        const [median, least, most] = [0.5, 0, 1].map((share) => Math.round(quantile(times, share)));
        row(
          `Until a move can be made in ${name}, on slow 4G`,
          `median ${median} ms, from ${least} to ${most}`,
        );
      }
    }),
};
