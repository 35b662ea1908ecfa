import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { sum } from "../../engine/lists.ts";
import { useBrowser } from "../support/browser.ts";
import { openAndMove, runningGame } from "../support/opening.ts";
import { ROOT, startSite } from "../support/site.ts";

const openScreen = useBrowser();

/** docs/developers/figures.md has the current sizes. This notices a page that has grown well beyond them. */
const MAX_GZIPPED_BYTES = 180_000;

/** Words that only one part of the client has, and that outlast minifying. */
const MARKS = {
  "the bots": "baselines",
  "the review": "review-panel",
  "the lessons": "lesson-table",
  "the study": "<move-tree",
  "the puzzles": "puzzle-board",
  "Tantrix's rules": "controlled-side",
  "Tantrix's board": "tantrix-board",
  "HEX-TRI's rules": "not-a-rim-tri",
  "HEX-TRI's board": "hextri-board",
};

function partsIn(paths) {
  const code = paths.map((path) => readFileSync(`${ROOT}dist/web${path}`, "utf8")).join();
  return Object.keys(MARKS).filter((part) => code.includes(MARKS[part]));
}

test("each part of the client can be told by its mark", () => {
  const all = readdirSync(`${ROOT}dist/web/assets`).filter((name) => name.endsWith(".js"));
  expect(partsIn(all.map((name) => `/assets/${name}`))).toEqual(Object.keys(MARKS));
});

test.each([
  ["tantrix", "Tantrix"],
  ["hextri", "HEX-TRI"],
])(
  "%s opens with no bot, review, lesson or other game, within its size, and fetches its history and its chat once",
  async (name, title) => {
    const [{ api }, screen] = [await startSite(), await openScreen()];
    const fetched = [];
    screen.page.on("request", (request) =>
      fetched.push(...(/(events\?after=0|chat)$/.exec(request.url())?.slice(1) ?? [])),
    );
    // With the clock stopped short of it, a slow socket cannot make the page fetch the chat without one.
    await screen.page.addInitScript(() => {
      const wait = setTimeout;
      window.setTimeout = (act, ms, ...rest) => wait(act, ms === 1500 ? 600_000 : ms, ...rest);
    });
    const { scripts } = await openAndMove(screen, await runningGame(api, name));
    expect(partsIn(scripts)).toEqual([`${title}'s rules`, `${title}'s board`]);
    const sizes = scripts.map((path) => gzipSync(readFileSync(`${ROOT}dist/web${path}`)).length);
    expect(sum(sizes)).toBeLessThan(MAX_GZIPPED_BYTES);
    await expect.poll(() => fetched).toEqual(["events?after=0", "chat"]);
  },
);

test("a page whose code could not be loaded says so, and opens by its Reload button", async () => {
  const [{ api }, screen] = [await startSite(), await openScreen()];
  const { game, mover } = await runningGame(api, "tantrix");
  await screen.page.route(/\/kit-/, (route) => route.abort());
  await screen.open(game, mover, "", "plain-page");
  await screen.untilText("This could not be opened");

  await screen.page.unrouteAll();
  await screen.press(screen.button("Reload"));
  await screen.untilMoves(8);
});

test("where sockets are blocked, the chat is fetched all the same", async () => {
  const [{ api }, screen] = [await startSite(), await openScreen()];
  const { game, mover } = await runningGame(api, "tantrix");
  await game.say(mover, "Good luck");
  await screen.page.addInitScript(() => {
    window.WebSocket = class extends EventTarget {
      close() {}
    };
  });
  await screen.open(game, mover);
  await screen.page.locator(".tab.chat").click();
  await screen.untilText("Good luck");
});
