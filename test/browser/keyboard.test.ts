import { expect, test } from "vitest";
import { inlineSearch } from "../../engine/bots/think.ts";
import { cellName } from "../../engine/hex.ts";
import { boardOf } from "../../engine/hextri/board.ts";
import { hextri } from "../../engine/hextri/rules.ts";
import { tantrix } from "../../engine/tantrix/rules.ts";
import { DESKTOP, useBrowser } from "../support/browser.ts";
import { Duellist } from "../support/duellist.ts";
import { duel } from "../support/duels.ts";
import { picker } from "../support/random-games.ts";
import { dropRefusedAs, gameAt, playUntil } from "../support/scenes.ts";
import { startSite } from "../support/site.ts";
import { Typist } from "../support/typist.ts";

const openScreen = useBrowser();
const newTypist = async () => new Typist(await openScreen(DESKTOP)).listen();

/** From the home page into a game for two on this device. */
async function startOnDevice(game) {
  const { url } = await startSite();
  const typist = await newTypist();
  const { screen, page } = typist;
  await page.goto(url);
  await typist.activate(screen.way(game, "Play on this device"));
  await typist.activate(screen.button("Start game"));
  await page.locator(".board").waitFor();
  return typist;
}

test("a whole game of Tantrix is played by keyboard alone, and every move and draw is announced", async () => {
  const typist = await startOnDevice("Tantrix");
  const { screen, page } = typist;
  const pick = picker("keys");
  const moves = [];
  for (let position; (position = await screen.position()).toMove !== null;) {
    const move = pick(tantrix.legalMoves(position));
    await typist[["layTile", "layTile", "type", "layTile", "choose"][moves.length % 5]](
      tantrix.formatMove(move),
    );
    await screen.untilMoves(moves.push(move));
  }
  expect((await screen.position()).board).toEqual(moves);
  const told = (await typist.heard()).filter((text) => text.includes("placed tile"));
  expect(told).toEqual(
    moves.map((move) => expect.stringContaining(`tile ${move.tile} on ${cellName(move)}`)),
  );
  expect(told.filter((text) => /Tile \d+ was drawn/.test(text))).toHaveLength(Math.min(44, moves.length));
  expect(told.at(-1)).toMatch(/wins|draw/);
  await typist.activate(screen.button("Play again"));
  await screen.untilMoves(0);
  expect(await page.evaluate(() => window.pointers)).toBe(0);
});

test("a whole game of HEX-TRI is played by keyboard alone, and every move and roll is announced", async () => {
  const typist = await startOnDevice("HEX-TRI");
  const { screen, page } = typist;
  const { think } = inlineSearch(() => 0);
  let made = 0;
  for (let position; (position = await screen.position()).toMove !== null;) {
    // The second side only saves up, so that the first has something to attack and the game is short.
    const produce = hextri.legalMoves(position).find(({ type }) => type === "produce");
    const move =
      position.toMove === 1 && produce
        ? hextri.formatMove(produce)
        : (await think({ position, level: 3, seed: made })).move;
    await typist[made % 4 === 0 ? "type" : "duel"](move);
    await screen.untilMoves((made += 1));
  }
  const sentences = await new Duellist(screen).told();
  const heard = await typist.heard();
  expect(sentences.filter((told) => !heard.some((text) => text.startsWith(told)))).toEqual([]);
  expect(heard.at(-1)).toMatch(/leader .*falls.* wins/);
  expect(await page.evaluate(() => window.pointers)).toBe(0);
});

test("the arrow keys reach every field and say what is on it, and a battle is prepared, heard and made", async () => {
  const { url } = await startSite();
  const typist = await newTypist();
  const { screen, page } = typist;
  await new Duellist(screen).sitAt(url, duel(["H5 H10 H10", "H15 H10"], { mana: { H5: 3 } }));
  await typist.keys("Shift+Tab", "Tab");
  await typist.untilHeard(/^H10, value 3, blocked: Red ×2, Blue ×1\. Blue is pinned\. Beside it: T/m);

  await typist.keys(...Array(10).fill("ArrowUp"));
  for (let row = 0; row < 17; row++)
    await typist.keys(...Array(6).fill("ArrowLeft"), ...Array(6).fill("ArrowRight"), "ArrowDown");
  const said = new Set((await typist.heard()).map((text) => /^[HT]\d+/.exec(text)?.[0]));
  expect([...boardOf("classic").fields.keys()].filter((field) => !said.has(field))).toEqual([]);

  await typist.keys("a");
  await typist.untilHeard(/Attack Blue on H10 with a piece and 3 mana\. 3 against 0 .* 2 of 4/);
  expect(await typist.hasFocus(screen.button("Attack"))).toBe(true);
  await typist.keys("Enter");
  await typist.untilHeard(/a roll of \d/);
  expect(await typist.hasFocus(page.getByRole("application"))).toBe(true);
});

test("a typed move that breaks a rule says which and links to it, and the list and the position can be read", async () => {
  const { api } = await startSite();
  const game = await api.game();
  const { found, mover, state } = await playUntil(game, ({ position }) =>
    dropRefusedAs(position, "controlled-side"),
  );
  const typist = await newTypist();
  const { screen, page } = typist;
  await screen.open(game, mover);
  await typist.type(`${found.tile} ${found.q} ${found.r}`);
  expect(await page.getByRole("alert").innerText()).toContain("controls this side");
  expect(await screen.link("See the rule").getAttribute("href")).toBe("/rules/tantrix#controlled-side");

  await typist.keys("Escape");
  await page.locator("move-chooser").waitFor({ state: "detached" });
  await typist.openMoves();
  expect((await page.locator("move-chooser code").allInnerTexts()).toSorted()).toEqual(
    state.legalMoves.toSorted(),
  );
  await typist.activate(page.locator("move-chooser summary"));
  const words = await page.locator("move-chooser details").innerText();
  for (const placed of state.position.board)
    expect(words).toContain(`${cellName(placed)}: tile ${placed.tile}.`);
  for (const tile of state.position.hands.flat()) expect(words).toContain(`Tile ${tile}:`);
  expect((await gameAt(api, page.url()).state()).seq).toBe(state.seq);
});

test("a step of the replay is announced, the keys are listed, and letters can be kept to the board", async () => {
  const { api } = await startSite();
  const game = await api.game({ clock: { kind: "tournament" } });
  await game.play(3);
  const typist = await newTypist();
  const { screen, page } = typist;
  await screen.open(game);
  await typist.keys("ArrowLeft");
  await typist.untilHeard(/^Move 2: Seat \d placed tile/m);
  await typist.keys("b", "PageUp", "t");
  await typist.untilHeard(/^Seat 0 \d+:\d\d, Seat 1 \d+:\d\d$/m);
  await typist.untilHeard(/^Move 1: /m);

  await typist.keys("?");
  const list = page.getByRole("dialog", { name: "Keyboard shortcuts" });
  await list.waitFor();
  expect(await page.locator("shortcuts-dialog h3").allInnerTexts()).toEqual(
    expect.arrayContaining(["On the board", "Tantrix", "Replay", "On every page"]),
  );
  await typist.keys("Escape");
  await typist.activate(screen.button("Settings"));
  await typist.tabTo(page.getByRole("switch", { name: /Letter keys/ }));
  await typist.keys("Space", "Escape");
  await page.locator("settings-dialog").waitFor({ state: "detached" });
  await typist.keys("s");
  await typist.tabTo(page.getByRole("application"));
  await typist.keys("s");
  expect((await typist.heard()).filter((text) => text.includes("in the bag"))).toHaveLength(1);
});
