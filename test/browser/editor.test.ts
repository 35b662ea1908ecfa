import { expect, test } from "vitest";
import { PRESETS } from "../../engine/hextri/layouts.ts";
import { hextri } from "../../engine/hextri/rules.ts";
import { range } from "../../engine/lists.ts";
import { encodeBoard } from "../../web/games/hextri/board-code.ts";
import { DESKTOP, PHONE, useBrowser } from "../support/browser.ts";
import { Duellist } from "../support/duellist.ts";
import { duel } from "../support/duels.ts";
import { gameAt } from "../support/scenes.ts";
import { startSite } from "../support/site.ts";

const openScreen = useBrowser();

async function draw(screen, brush, ...cells) {
  await screen.press(screen.page.getByRole("radio", { name: brush, exact: true }));
  for (const cell of cells) await screen.press(screen.page.getByRole("button", { name: `Cell ${cell},` }));
}

test("three people play to the end on a board that one of them has drawn, saved and shared", async () => {
  const { url, api } = await startSite();
  const host = await openScreen(DESKTOP);
  const { page } = host;
  await page.goto(url);
  await host.press(host.way("HEX-TRI", "Play a friend"));
  await host.press(host.button("Draw your own"));
  await host.press(host.button("Nothing"));
  await draw(host, "1", "0,0", "1,0", "2,0", "0,2");
  await host.untilText("A board needs 7 HEXes. Add 3 more.");
  await host.untilText("The marked HEX is cut off from the rest.");
  expect([await page.locator(".apart").count(), await host.button("Use this board").isDisabled()]).toEqual([
    1,
    true,
  ]);
  await draw(host, "4", "0,1", "1,1", "-1,1");
  await draw(host, "2", "1,2", "2,1");
  await draw(host, "Remove", "-1,1", "0,0");
  await page.getByLabel("Name").fill("<b>Attic</b> & co");
  await host.press(host.button("Undo"));
  await host.untilText("8 HEXes and");
  await host.press(host.button("Save"));
  await expect.poll(() => new URL(page.url()).searchParams.get("name")).toBe("<b>Attic</b> & co");
  const link = page.url();
  expect(new URL(link).searchParams.get("board")).toBe("111-442-12");

  const guests = [await openScreen(PHONE), await openScreen(DESKTOP)];
  await guests[0].page.goto(link);
  await guests[0].untilText("8 HEXes and");
  expect(await guests[0].page.getByLabel("Name").inputValue()).toBe("<b>Attic</b> & co");

  await host.press(host.button("Back to the form"));
  for (const name of [/^3$/, "<b>Attic</b> & co", "First duel point"])
    await page.getByRole("radio", { name }).check();
  await host.press(host.button("Create game"));
  await host.untilText("Waiting for 2 players");
  for (const [index, guest] of guests.entries()) {
    await guest.page.goto(page.url());
    await guest.untilText("A drawn board of 8 HEXes. The first duel point wins.");
    await guest.press(guest.button("Join the game"));
    await guest.untilText(index === 0 ? "Waiting for a player" : /turn$/);
  }

  const game = gameAt(api, page.url());
  const players = [host, ...guests].map((screen) => new Duellist(screen));
  const { options } = (await game.events())[0];
  expect([encodeBoard(options.board), options.firstCapture]).toEqual(["111-442-12", true]);
  const first = (await game.state()).position.toMove;
  // The first leader walks out to the rim, and the second takes the one HEX beside it.
  for (const [index, move] of ["L@H1", "L@H2", "L@H7", "LH1-T1", "LH2-T5-H1"].entries()) {
    await players[(first + index) % 3].play(move);
    for (const { screen } of players) await screen.untilMoves(index + 1);
  }
  expect(hextri.places((await game.state()).position)).toEqual(
    [1, 2, 0].map((offset) => [(first + offset) % 3]),
  );
  for (const { screen } of players) await screen.untilText("The first duel point decides.");
  expect((await players[2].told()).at(-1)).toContain("leader is encircled and falls");
});

test("a game starts from the editor on this device", async () => {
  const { url } = await startSite();
  const screen = await openScreen(PHONE);
  const { page } = screen;
  await page.goto(`${url}/editor/hextri?name=Flower&board=022-242-22`);
  await screen.press(screen.button("Play on this device"));
  await screen.press(page.getByRole("radio", { name: "6", exact: true }));
  await screen.press(screen.button("Start game"));
  await screen.untilText("Pick an opening");
  const { board, sides } = await screen.position();
  expect([encodeBoard(board), sides.length]).toEqual(["022-242-22", 6]);
});

test("a game against the computer starts from the editor", async () => {
  const { url, api } = await startSite();
  const screen = await openScreen(PHONE);
  await screen.page.goto(`${url}/editor/hextri?board=022-242-22`);
  await screen.press(screen.button("Play the computer"));
  await screen.press(screen.button("Start game"));
  await screen.page.waitForURL(/\/game\//);
  const { options, bots } = await gameAt(api, screen.page.url()).state();
  expect([encodeBoard(options.board), bots]).toEqual(["022-242-22", [1]]);
});

test("the form keeps every choice while a board is drawn, whichever way the editor is left", async () => {
  const { url, api } = await startSite();
  const screen = await openScreen(DESKTOP);
  const { page } = screen;
  await page.goto(`${url}/lobby`);
  await screen.press(screen.button("Offer a game"));
  for (const name of ["HEX-TRI", /^3$/, "First duel point", "Yellow"])
    await page.getByRole("radio", { name }).check();
  const form = page.getByRole("dialog");
  await form.getByLabel("Who takes seat 3").selectOption("Level 2 bot");
  await form.getByLabel("Clock").selectOption("Custom…");
  await form.getByLabel("Minutes each").fill("7");
  await form.getByRole("checkbox", { name: "Rated" }).check();
  await form.getByLabel("Your name").fill("Ada");

  await screen.doubleTap(screen.button("Draw your own"));
  await screen.button("Use this board").waitFor();
  await page.goBack();
  await screen.press(screen.button("Draw your own"));
  await draw(screen, "Remove", "0,0");
  await screen.doubleTap(screen.button("Use this board"));
  expect(await page.getByRole("radio", { name: "This board" }).isChecked()).toBe(true);
  for (const name of ["Classic", "This board"]) await page.getByRole("radio", { name }).check();
  expect(page.url()).toBe(`${url}/lobby`);
  await screen.press(screen.button("Put it in the lobby"));
  await screen.untilText("Waiting for a player");
  const state = await gameAt(api, page.url()).state();
  expect(state).toMatchObject({
    rated: true,
    clock: { initialSeconds: 420 },
    options: { firstCapture: true },
    seats: [{ name: "Ada", colour: "Y" }, null, { bot: 2 }],
  });
  expect(state.options.board).toHaveLength(PRESETS.classic.hexes.length - 1);
  expect(await page.locator("new-game-dialog").count()).toBe(0);
});

test.each([
  ["finger", PHONE],
  ["mouse", DESKTOP],
])(
  "a saved board is replaced or deleted only after a question, whatever a %s taps twice",
  async (_, device) => {
    const { url } = await startSite();
    const screen = await openScreen(device);
    const { page } = screen;
    const answer = (name) => screen.doubleTap(page.getByRole("dialog").getByRole("button", { name }));
    const savedBoards = async () => {
      const items = await page.evaluate(() => Object.entries(localStorage).toSorted());
      const boards = items
        .filter(([key]) => key.includes("hextri-board"))
        .map(([, item]) => JSON.parse(item));
      return boards.map(({ name, hexes }) => `${name} ${encodeBoard(hexes)}`);
    };
    await page.goto(`${url}/editor/hextri?board=022-242-22`);
    for (const name of ["A", "B"]) {
      await page.getByLabel("Name").fill(name);
      await screen.doubleTap(screen.button("Save"));
    }
    await draw(screen, "3", "0,0");
    for (const label of ["Replace saved", "Delete A"]) {
      await screen.doubleTap(screen.button(label));
      await answer("Cancel");
    }
    expect(await savedBoards()).toEqual(["A 022-242-22", "B 022-242-22"]);
    await screen.doubleTap(screen.button("Replace saved"));
    await answer("Replace");
    await screen.doubleTap(screen.button("Delete A"));
    await answer("Delete");
    expect(await savedBoards()).toEqual(["B 022-232-22"]);
    await screen.button("Saved").waitFor();

    await screen.press(screen.button("Nothing"));
    await screen.doubleTap(screen.button("Undo"));
    await page.getByRole("button", { name: "Cell 0,0, value 4" }).waitFor();
  },
);

test("on a board too large for a finger, the first tap moves in and the second makes the move", async () => {
  const { url } = await startSite();
  const board = range(30).map((q) => ({ q, r: 0, value: 2 }));
  const player = await new Duellist(await openScreen(PHONE)).sitAt(
    url,
    duel(["", ""], { board, opening: null }),
  );
  await player.tapField("H12");
  await player.screen.untilText("H12 · value 2");
  expect(await player.moves()).toEqual([]);
  await player.tapField("H13");
  await expect.poll(() => player.moves()).toEqual(["L@H13"]);
});

test("a link that holds no board says so", async () => {
  const { url } = await startSite();
  const screen = await openScreen(PHONE);
  await screen.page.goto(`${url}/editor/hextri?board=022-2x2`);
  await screen.untilText("This link holds no board.");
  await screen.page.goto(`${url}/editor/tantrix`);
  await screen.untilText("There is no page here");
});
