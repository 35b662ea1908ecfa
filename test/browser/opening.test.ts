import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { useBrowser } from "../support/browser.ts";
import { runningGame, scriptsToOpen } from "../support/opening.ts";
import { ROOT, startSite } from "../support/site.ts";

const openScreen = useBrowser();

/** Words that only one part of the client has, and that outlast minifying. */
const MARKS = {
  "the bots": "baselines",
  "a bot's duties": "pauseMs",
  "the review": "review-panel",
  "the lessons": "lesson-table",
  "the study": "<move-tree",
  "the puzzles": "puzzle-board",
  "Tantrix's rules": "controlled-side",
  "Tantrix's board": "tantrix-board",
  "HEX-TRI's rules": "not-a-rim-tri",
  "HEX-TRI's board": "hextri-board",
  zod: "$ZodType",
  "the chat": "No messages yet.",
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
  "%s opens with its board alone, and fetches no bot, review, lesson or other game, and its chat once",
  async (name, title) => {
    const [{ api }, screen] = [await startSite(), await openScreen()];
    const chats = [];
    screen.page.on("request", (request) => request.url().endsWith("/chat") && chats.push(request));
    // With the clock stopped short of it, a slow socket cannot make the page fetch the chat without one.
    await screen.page.addInitScript(() => {
      const wait = setTimeout;
      window.setTimeout = (act, ms, ...rest) => wait(act, ms === 1500 ? 600_000 : ms, ...rest);
    });
    const { before, after } = await scriptsToOpen(screen, await runningGame(api, name));
    const own = [`${title}'s rules`, `${title}'s board`];
    expect(partsIn(before)).toEqual(own);
    expect(partsIn([...before, ...after])).toEqual([...own, "zod", "the chat"]);
    await expect.poll(() => chats.length).toBe(1);
  },
);

test("a player whose page could not load all of itself can play on, is told, and gets the rest by reloading", async () => {
  const [{ api }, screen] = [await startSite(), await openScreen()];
  const { game, mover, move } = await runningGame(api, "tantrix");
  await screen.page.route(/\/surroundings-/, (route) => route.abort());
  await screen.open(game, mover, "", ".board");
  await screen.untilText("The moves and the chat could not be loaded.");
  await screen.play(move);
  await expect.poll(async () => (await game.events()).at(-1).move).toBe(move);

  await screen.page.unrouteAll();
  await screen.press(screen.button("Reload"));
  await screen.untilMoves(9);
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
