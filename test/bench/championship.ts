// A championship of 200 players and 3,000 games on one machine: what a result takes, and how fast its page loads.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { range } from "../../engine/lists.ts";
import { streamIdOf } from "../../functions/event-store/stream-id.ts";
import { createServices } from "../../functions/services.ts";
import { DESKTOP, PHONE } from "../support/browser.ts";
import { LargeChampionship } from "../support/large-championship.ts";
import { withSite } from "./browser-site.ts";
import { compare, quantile, row } from "./table.ts";

const SAMPLES = 100;

async function msOf(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** From a resignation until the championship has the result and the worker is idle. */
async function resultTimes(site, large) {
  const times = [];
  while (times.length < SAMPLES && large.unfinished.length > 1) {
    const end = await large.begin(large.unfinished[0]);
    await large.refresh();
    times.push(await msOf(() => end().then(site.settled)));
    await large.refresh();
  }
  return times;
}

/** Runs in the page, since Playwright's own waiting looks only twice a second. */
function timeFirstTable() {
  window.shownAt = new Promise((resolve) => {
    const find = (root) =>
      root.querySelector("championship-page") ??
      [...root.querySelectorAll("*")].map(({ shadowRoot }) => shadowRoot && find(shadowRoot)).find(Boolean);
    function look() {
      // The timer fires once this frame has been painted.
      if (find(document)?.shadowRoot?.querySelector("table, .bracket"))
        setTimeout(() => resolve(performance.now()));
      else requestAnimationFrame(look);
    }
    look();
  });
}

/** From the start of the navigation until a frame has a table or the bracket. */
async function pageTime(openScreen, device, url) {
  const { page } = await openScreen(device);
  await page.addInitScript(timeFirstTable);
  await page.goto(url, { waitUntil: "commit" });
  const ms = await page.evaluate(() => window.shownAt);
  await page.context().close();
  return ms;
}

export async function championship({ runs }) {
  const data = mkdtempSync(join(tmpdir(), "hexroom-"));
  await withSite(async (api, openScreen, _browser, host) => {
    api.heard = { push() {} };
    const site = { api, settled: host.background.settled };
    const large = await LargeChampionship.start(site, { groupSize: 8, advance: 2 });
    const median = async (measure) => {
      const times = [];
      for (const _ of range(Number(runs))) times.push(await measure());
      return `median ${quantile(times, 0.5).toFixed(0)} ms, at most ${quantile(times, 1).toFixed(0)}`;
    };
    const coldLoad = () =>
      msOf(() =>
        createServices({ tables: host.storage.tables }).championships.load(
          streamIdOf("championship", large.cup.id),
        ),
      );
    async function measurePage(when) {
      for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE }))
        row(
          `Its page ${when}, on a ${name}`,
          await median(() => pageTime(openScreen, device, `${api.url}/championship/${large.cup.id}`)),
        );
      row(`Reading its log with an empty cache ${when}`, await median(coldLoad));
    }

    row("Starting it", `${(await msOf(() => large.send({ type: "start" }))).toFixed(0)} ms`);
    row("Creating its games", `${(await msOf(() => large.refresh())).toFixed(0)} ms`);
    await measurePage("at the start");
    // The first results would also pay for compiling the code.
    await resultTimes(site, large);
    const first = await resultTimes(site, large);
    await large.play({
      online: 2,
      until: () => large.unfinished[0].phase === 1 && large.unfinished[0].round === 2,
    });
    compare("A result in the knockout against one at the start", [first, await resultTimes(site, large)]);
    await large.play({ online: 2 });
    const page = await large.expectRightTables();
    await measurePage("at the end");
    row(
      "Its games, its events, and the bytes of its page",
      `${page.fixtures.length}, ${page.seq}, ${JSON.stringify(page).length}`,
    );
  }, data).finally(() => rmSync(data, { recursive: true, force: true }));
}
