import { expect, test } from "vitest";
import { cellName } from "../../engine/hex.ts";
import { formatCount, fittingTiles } from "../../engine/tantrix/counts.ts";
import { forcedSpaces, layoutOf } from "../../engine/tantrix/layout.ts";
import { bagOf } from "../../engine/tantrix/position.ts";
import { controlledSides } from "../../engine/tantrix/restrictions.ts";
import { tantrix } from "../../engine/tantrix/rules.ts";
import { DESKTOP, PHONE, useBrowser } from "../support/browser.ts";
import { Duellist } from "../support/duellist.ts";
import { parsed } from "../support/records.ts";
import { startSite } from "../support/site.ts";
import { comment, downloaded, sharedLink, siteWithBlunder, treeOn } from "../support/studies.ts";

const openScreen = useBrowser();

const variationsOn = async (screen) => (await treeOn(screen)).filter((row) => row.startsWith("-"));

async function resignedGame(moves) {
  const site = await startSite();
  const game = await (await site.api.game()).play(moves);
  await game.send(game.players[0], { type: "resign" });
  return { ...site, game };
}

/** Makes the last of the legal moves, and returns it. */
async function playAny(screen) {
  const move = tantrix.formatMove(tantrix.legalMoves(await screen.position()).at(-1));
  await screen.play(move);
  return move;
}

test("variations take chosen draws, are promoted and deleted, and survive a reload with the cursor", async () => {
  const { game } = await resignedGame(6);
  const screen = await (await openScreen(DESKTOP)).open(game, undefined, "?move=2");
  const { page } = screen;
  await screen.press(screen.link("Study"));
  await screen.press(screen.button("Choose draws"));
  const [tile, other] = bagOf(await screen.position());
  const first = await playAny(screen);
  await screen.press(page.getByRole("dialog").getByRole("button", { name: `Tile ${tile}`, exact: true }));
  await screen.untilText("Variation, move 3");
  expect((await screen.position()).hands.flat()).toContain(tile);
  await screen.press(screen.button("Another draw"));
  await screen.press(page.getByRole("dialog").getByRole("button", { name: `Tile ${other}`, exact: true }));
  await expect.poll(async () => bagOf(await screen.position()).slice(0, 1)).toEqual([tile]);

  await screen.press(screen.button("Choose draws"));
  const second = await playAny(screen);
  await screen.untilTiles(4);
  await comment(screen, "Mine");
  const [tree, position] = [await treeOn(screen), await screen.position()];
  expect(await variationsOn(screen)).toEqual([
    expect.stringContaining(first),
    expect.stringContaining(`${second} Mine`),
  ]);
  await page.waitForURL(/move=4&line=3\.1/);
  await page.reload();
  expect([await treeOn(screen), await screen.position()]).toEqual([tree, position]);

  await screen.press(screen.button("Promote"));
  await screen.untilText("The game as it was played ends here.");
  expect(await variationsOn(screen)).toHaveLength(5);
  await screen.open(game, undefined, "/study?move=5");
  await screen.untilText("After move 5");
  await screen.untilText("Fair: every draw");
  await screen.press(page.locator("move-tree .variation button").first());
  await screen.untilText("After move 3");
  expect(await screen.button("Delete").isDisabled()).toBe(true);

  await screen.press(page.locator("move-tree button", { hasText: first }));
  await screen.pressAndConfirm("Delete");
  await expect.poll(() => treeOn(screen)).toEqual(tree.filter((row) => !row.startsWith("-")));
});

test("a study shares itself by a link that no server sees, and another tab follows its changes", async () => {
  const { game } = await resignedGame(4);
  const screen = await (await openScreen(DESKTOP)).open(game, undefined, "/study");
  const tab = { page: await screen.page.context().newPage() };
  await tab.page.goto(screen.page.url());
  await treeOn(tab);
  await playAny(screen);
  await screen.untilText("Variation, move 5");
  await comment(screen, "No need to resign");
  const tree = await treeOn(screen);
  await expect.poll(() => treeOn(tab)).toEqual(tree);

  const friend = await openScreen(PHONE);
  const requests = [];
  friend.page.on("request", (request) => requests.push(request.url()));
  await friend.page.goto(await sharedLink(screen));
  expect([await treeOn(friend), await friend.position()]).toEqual([tree, await screen.position()]);
  expect(requests.filter((address) => address.includes(game.id))).toEqual([]);
  await friend.page.goto(friend.page.url().slice(0, -40));
  await friend.untilText("This link is not whole.");
});

test("a cursor and a variation survive a cut socket, and a game against the computer that goes on", async () => {
  const site = await startSite();
  const game = await site.api.game({ seated: 1, bots: [1] });
  await site.settled();
  await game.play(1);
  await site.settled();
  const screen = await openScreen(DESKTOP);
  const sockets = [];
  await screen.page.routeWebSocket(/ws$/, (socket) => sockets.push(socket.connectToServer()));
  await screen.open(game, undefined, "/study?move=0");
  await playAny(screen);
  await screen.untilText("Variation, move 1");
  const [tree, position] = [await treeOn(screen), await screen.position()];

  await Promise.all(sockets.map((socket) => socket.close()));
  await game.play(1);
  await expect.poll(async () => (await treeOn(screen)).length).toBeGreaterThan(tree.length);
  expect([await variationsOn(screen), await screen.position()]).toEqual([
    tree.filter((row) => row.startsWith("-")),
    position,
  ]);
});

test("Play from here goes on against the computer, in a game that claims no fair draws", async () => {
  const { game } = await siteWithBlunder("hextri");
  const screen = await (await openScreen(DESKTOP)).open(game, undefined, "/study?move=8");
  const position = await screen.position();
  await screen.press(screen.button("Play from here"));
  await screen.press(screen.button("Start game"));
  await screen.untilText("Your turn");
  expect(await screen.position()).toEqual(position);
  await new Duellist(screen).play("+H13");
  await screen.untilMoves(10);
  expect(new URL(screen.page.url()).search).toBe("");

  await screen.press(screen.button("Share"));
  const record = parsed(String((await downloaded(screen, "Download")).bytes));
  expect([record.tree.length, record.proof, record.seats[0].name]).toEqual([11, undefined, "Level 1 bot"]);
});

test("a comment goes to the move that was shown, even in a running replay, and outlasts the page", async () => {
  const { game } = await resignedGame(8);
  const screen = await (await openScreen(DESKTOP)).open(game, undefined, "/study?move=0");
  const { page } = screen;
  await screen.replayPast(1, () => screen.press(screen.button("Play")));
  await screen.press(screen.button("Comment"));
  const [move] = /\d+/.exec(await page.getByRole("dialog").getByRole("heading").innerText());
  expect(await page.locator('[aria-label="Pause"]').count()).toBe(0);
  await page.keyboard.type("Not yet done");
  await page.reload();
  expect((await treeOn(screen)).filter((row) => row.includes("Not yet done"))).toEqual([
    expect.stringMatching(`^${move} `),
  ]);
});

test("a typed game stays the game when a variation is promoted, and whoever resigned midway can try a move instead", async () => {
  const { url } = await startSite();
  const screen = await openScreen(DESKTOP);
  await screen.page.goto(`${url}/study`);
  await screen.page
    .getByRole("textbox")
    .fill(
      '[Game "hextri"] [Red "Ada"] [Blue "Bo"] [Green "Cy"] L@H5 L@H15 L@H11 Red resigns +H15 Green resigns',
    );
  await screen.press(screen.button("Open"));
  await expect.poll(() => screen.status()).toMatch(/After move 4\s+Cy resigned/);
  await screen.press(screen.page.locator("move-tree button", { hasText: "opens on H11" }));
  await new Duellist(screen).play("+H5");
  await screen.press(screen.button("Promote"));
  await screen.untilText("The game as it was played ends here.");
  await screen.press(screen.link("Studies"));
  await screen.untilText("Blue wins");
});

test("forced spaces carry their counts, a tap shows which tiles those are, and controlled sides are shaded", async () => {
  const { game } = await siteWithBlunder("tantrix");
  const screen = await (await openScreen(PHONE)).open(game, undefined, "/study?move=26");
  const { page } = screen;
  const position = await screen.position();
  const layout = layoutOf(position.board);
  const spaces = forcedSpaces(layout);
  const closed = new Set(controlledSides(layout).flatMap(({ cells }) => cells.map(cellName)));
  expect(await page.locator(".count text").allTextContents()).toEqual(
    spaces.map((space) => formatCount(fittingTiles(position, space))),
  );
  expect([spaces.length > 1, await page.locator(".controlled").count()]).toEqual([true, closed.size]);

  await screen.tap(await screen.pointOf(spaces[0]));
  const { now, later } = fittingTiles(position, spaces[0]);
  await expect
    .poll(async () => (await page.locator(".fitting li").allInnerTexts()).map(Number))
    .toEqual([...now, ...later].map(({ tile }) => tile));
  await screen.press(screen.button("Counts"));
  expect(await page.locator(".count, .controlled, .fitting").count()).toBe(0);
});

test("the events keep in step with the cursor, lead to their moves, and show what was taken back", async () => {
  const { api } = await startSite();
  const game = await (await api.game()).play(2);
  const { seat } = (await game.events()).at(-1);
  await game.send(game.players[seat], { type: "offer", offer: "takeback" });
  await game.send(game.players[1 - seat], { type: "accept", offer: "takeback" });
  await game.play(2);
  const screen = await (await openScreen(DESKTOP)).open(game);
  const { page } = screen;
  await screen.press(screen.button("Events"));
  const current = () => page.locator("event-list [aria-current]").getAttribute("data-row");
  expect(await current()).toBe("11");
  expect(await page.locator("event-list b").allInnerTexts()).toEqual(
    (await game.events()).map(({ type }) => type),
  );
  expect(await page.locator("event-list .undone").getAttribute("data-row")).toBe("6");
  await page.keyboard.press("ArrowLeft");
  await expect.poll(current).toBe("10");
  await screen.press(page.locator('event-list [data-row="5"] button'));
  await screen.untilTiles(1);
  await game.play(1);
  await expect.poll(() => page.locator("event-list li").count()).toBe(12);
  expect(await current()).toBe("5");
});
