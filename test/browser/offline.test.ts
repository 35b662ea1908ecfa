import { expect, test } from "vitest";
import { tantrix } from "../../engine/tantrix/rules.ts";
import { DESKTOP, PHONE, useBrowser } from "../support/browser.ts";
import { fixture } from "../support/fixtures.ts";
import { keptPaths, lineTo, visit, withWorker } from "../support/offline.ts";
import { startSite } from "../support/site.ts";

const openScreen = useBrowser();

/** A site's game, as the other end of a line serves it. */
const through = (line, { id }) => ({ id, api: line });

const storedKeys = ({ page }, kind) =>
  page.evaluate((part) => Object.keys(localStorage).filter((key) => key.includes(part)), `.${kind}.`);

test("after one visit to the home page, a game against the computer is played to its end with the site stopped", async () => {
  const site = await startSite({ club: { name: "Riverside" } });
  const screen = await visit(await openScreen(withWorker(DESKTOP)), site.url);
  await site.close();
  await screen.page.reload();
  await screen.untilText("You are offline");
  expect(await screen.page.title()).toBe("Riverside");

  await screen.press(screen.way("Tantrix", "Play the computer"));
  // The computer may have the first move, so the list need not stay empty.
  await screen.page.locator("move-list").waitFor({ state: "attached" });
  let hasReloaded = false;
  for (;;) {
    await expect.poll(async () => (await screen.position()).toMove).not.toBe(1);
    const position = await screen.position();
    if (position.toMove === null) break;
    await screen.play(tantrix.formatMove(tantrix.legalMoves(position)[0]), "tapTile");
    await expect
      .poll(async () => (await screen.position()).board.length)
      .toBeGreaterThan(position.board.length);
    if (position.board.length > 20 && !hasReloaded) hasReloaded = Boolean(await screen.page.reload());
  }
  expect([hasReloaded, (await screen.position()).board.length]).toEqual([true, 56]);
  await screen.press(screen.button("Play again"));
  await expect.poll(async () => (await screen.position()).board.length).toBeLessThan(56);
});

test("an opened game is replayed, studied and found again offline, until the site says that it is gone", async () => {
  const site = await startSite();
  const line = await lineTo(site);
  const [finished, running] = [await (await site.api.game()).play(6), await (await site.api.game()).play(3)];
  await finished.send(finished.players[0], { type: "resign" });
  const screen = await visit(await openScreen(withWorker(DESKTOP)), line.url);
  for (const game of [finished, running]) await screen.open(through(line, game));
  expect((await keptPaths(screen)).filter((path) => !path.startsWith("/assets/")).toSorted()).toEqual([
    "/browser-check.js",
    "/club.json",
    "/index.html",
    "/logo.svg",
  ]);
  line.set("fail");
  await running.play(2);

  await screen.page.goto(`${line.url}/games`);
  await screen.press(screen.page.getByRole("link", { name: /Finished/ }));
  await screen.untilText("Seat 1 wins");
  await screen.page.goto(`${line.url}/game/${finished.id}/study?review`);
  await screen.page.locator("review-panel svg.chart, review-panel .chart").first().waitFor();

  await screen.open(through(line, running));
  await screen.untilText("Last known position");
  await screen.untilMoves(3);
  line.set("work");
  await screen.untilMoves(5);
  expect(await screen.page.locator(".connection.outdated").count()).toBe(0);

  await site.close();
  await startSite({ port: site.port });
  await screen.page.reload();
  await screen.untilText("There is no game here");
  expect(await storedKeys(screen, "opened-game")).toEqual([`hexroom.opened-game.${finished.id}`]);
});

test("on a network that hangs the site still opens, the computer plays, and a page that needs the site waits for it", async () => {
  const line = await lineTo(await startSite());
  const screen = await visit(await openScreen(withWorker(PHONE)), line.url);
  line.set("hang");
  await screen.press(screen.way("HEX-TRI", "Play the computer"));
  await screen.untilText("Your turn");
  expect(screen.page.url()).toContain("/device/");

  await screen.page.goto(`${line.url}/players`);
  await screen.untilText("This page needs a connection");
  line.set("work");
  await screen.page.getByRole("heading", { name: "Players", exact: true }).waitFor();
});

test("with no network, the dialog starts the game that was chosen on this device", async () => {
  const site = await startSite();
  const screen = await visit(await openScreen(withWorker(PHONE)), site.url);
  await site.close();
  await screen.press(screen.way("HEX-TRI", "Level 1"));
  await screen.press(screen.page.getByRole("radio", { name: "Blue" }));
  await screen.press(screen.button("Start game"));
  await screen.untilText("Your turn");
  expect([screen.page.url(), (await screen.position()).colours[0]]).toEqual([
    expect.stringContaining("/device/"),
    "B",
  ]);
});

test("a game against the site's computer goes on here when the network goes, and so does its rematch", async () => {
  const site = await startSite();
  const line = await lineTo(site);
  const game = await site.api.game({ seated: 1, bots: [1] });
  const screen = await visit(await openScreen(withWorker(PHONE)), line.url);
  await screen.open(through(line, game), game.players[0]);
  line.set("fail");
  const [move] = (await game.state()).legalMoves;
  await screen.play(move);
  await screen.press(screen.button("Continue offline"));
  await screen.page.waitForURL(/\/device\//);
  await expect.poll(async () => (await screen.position()).board.length).toBeGreaterThan(1);
  expect((await screen.position()).board).toContainEqual(tantrix.parseMove(move));

  await game.send(game.players[0], { type: "resign" });
  line.set("work");
  await screen.open(through(line, game));
  await screen.untilText("Level 1 bot wins");
  line.set("fail");
  await screen.page.reload();
  await screen.press(screen.button("Rematch"));
  await screen.untilText("Your turn");
  expect(screen.page.url()).toContain("/device/");
});

test("copies of games are bounded, and give way to a game on this device when storage is full", async () => {
  const { api, url } = await startSite();
  const screen = await (await openScreen(DESKTOP)).open(await (await api.game()).play(2));
  await screen.page.evaluate(() => {
    const copy = JSON.parse(Object.entries(localStorage).find(([key]) => key.includes("opened-game"))[1]);
    for (let seenAt = 0; seenAt < 60; seenAt++) {
      const older = { ...copy, id: `old${seenAt}`, note: { ...copy.note, seenAt } };
      localStorage.setItem(`hexroom.opened-game.${older.id}`, JSON.stringify(older));
    }
  });
  await screen.page.reload();
  await screen.untilMoves(2);
  const kept = await storedKeys(screen, "opened-game");
  expect([kept.length, kept.includes("hexroom.opened-game.old10")]).toEqual([50, false]);

  await screen.page.goto(url);
  await screen.press(screen.way("Tantrix", "Play on this device"));
  await screen.page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler${size}`, "-".repeat(size));
      } catch {}
    }
  });
  await screen.press(screen.button("Start game"));
  await screen.untilMoves(0);
  expect(await storedKeys(screen, "device-game")).toHaveLength(1);
});

test("the copy of a game that an earlier release has stored still opens", async () => {
  const { storage, opened } = JSON.parse(fixture("browser-v1-opened-game.json"));
  const screen = await openScreen(DESKTOP);
  const { url } = await startSite();
  await screen.store(url, storage);
  await screen.page.route("**/api/**", (route) => route.abort());
  await screen.page.goto(url + opened.path);
  await screen.untilText(opened.result);
  expect(await screen.position()).toEqual(opened.position);
});
