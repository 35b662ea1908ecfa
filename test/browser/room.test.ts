// The people and the boards of the lobby, and the Watch page.
import { expect, test } from "vitest";
import { range } from "../../engine/lists.ts";
import { currentRatingKey } from "../../functions/ratings/rows.ts";
import { DESKTOP, PHONE, useBrowser } from "../support/browser.ts";
import { startSite } from "../support/site.ts";

const openScreen = useBrowser();

const DAYS = { kind: "days", days: 3 };

const region = ({ page }, name) => page.getByRole("region", { name });
const rowsIn = (screen, name) => region(screen, name).getByRole("listitem");
const namesOnline = (screen) => rowsIn(screen, "Online now").locator(".person").allInnerTexts();
const arrive = (api, { token }) => api.topicSocket({ topic: "lobby", social: true, token, showOnline: true });

async function visit(device, url, path, player) {
  const screen = await openScreen(device);
  if (player) await screen.signIn(url, player);
  await screen.page.goto(url + path);
  return screen;
}

const rate = ({ views }, { id }, rating) =>
  views.put({
    ...currentRatingKey("tantrix", id),
    seq: 1,
    data: { rating: { rating, games: 20, provisional: false } },
  });

const setHidden = ({ page }, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

test("the list shows ratings and who plays, leads to a public game only, and applies follows and blocks", async () => {
  const { url, api, services, settled } = await startSite();
  const [ada, bo, cy, di, troll, zed] = await api.players("Ada", "Bo", "Cy", "Di", "Troll", "Zed");
  await rate(services, bo, 1712);
  const [open, secret] = [
    await api.game({ people: [bo, ada] }),
    await api.game({ people: [cy, di], private: true }),
  ];
  for (const host of [troll, zed]) await api.game({ people: [host], listed: true, clock: DAYS });
  await api.as(ada, "PUT", `me/following/${zed.id}`);
  await api.as(ada, "PUT", `me/blocking/${troll.id}`);
  await (await openScreen(PHONE)).open(open, bo);
  await secret.watcher(cy, true);
  for (const player of [di, troll, zed]) await arrive(api, player);
  await settled();

  const screen = await visit(DESKTOP, url, "/lobby", ada);
  await expect.poll(() => namesOnline(screen)).toEqual(["Zed", "Di", "Bo", "Cy"]);
  const [, , bos, cys] = await rowsIn(screen, "Online now").all();
  expect(await bos.innerText()).toMatch(/Playing\s+Tantrix 1712\s+Watch\s+Challenge/);
  expect(await bos.getByRole("link", { name: "Watch" }).getAttribute("href")).toBe(`/game/${open.id}`);
  expect(await cys.innerText()).toMatch(/Playing\s+Challenge/);
  await expect
    .poll(() => rowsIn(screen, "Open games").allInnerTexts())
    .toEqual([expect.stringContaining("Zed")]);
  await rowsIn(screen, "Open games").getByRole("img", { name: "You follow this player" }).waitFor();
});

test("of a crowd, a followed player comes first though the lobby does not list them, and missed offers and chat show", async () => {
  const { url, api } = await startSite();
  const crowd = await api.players(...range(130).map((index) => `Player ${index}`));
  const [ada, last] = [await api.player("Ada"), crowd.toSorted((a, b) => (a.id < b.id ? -1 : 1)).at(-1)];
  await api.as(ada, "PUT", `me/following/${last.id}`);
  for (const player of crowd) await arrive(api, player);
  const screen = await visit(PHONE, url, "/lobby", ada);
  await expect.poll(async () => (await namesOnline(screen))[0]).toBe(last.name);
  expect(await region(screen, "Online now").locator(".count").innerText()).toMatch(/^13[01]$/);
  await screen.press(region(screen, "Online now").getByRole("button", { name: "Show more" }));
  await screen.untilText("Also online, but not listed: ");
  expect((await namesOnline(screen)).length).toBeLessThanOrEqual(51);

  for (const host of crowd.slice(0, 4)) {
    await api.game({ people: [host], listed: true, clock: DAYS });
    await api.as(host, "POST", "lobby/chat", { text: `Hello from ${host.name}` });
  }
  await expect.poll(() => screen.page.getByText("Hello from Player").count()).toBe(4);
  await expect.poll(() => rowsIn(screen, "Open games").count()).toBe(4);
});

test("the lobby's boards move, and a tab that stays hidden closes its socket and asks for nothing", async () => {
  const { url, api, settled } = await startSite();
  const game = await (await api.game()).play(1);
  await settled();
  const screen = await openScreen(DESKTOP);
  const { page } = screen;
  const [sockets, requests] = [[], []];
  page.on("websocket", (socket) => sockets.push(socket));
  page.on("request", (request) => request.url().includes("/api/") && requests.push(request.url()));
  await page.clock.install();
  await page.goto(`${url}/lobby`);
  const tiles = () => rowsIn(screen, "In progress").locator(".laid").count();
  await expect.poll(tiles).toBe(1);
  await game.play(2);
  await expect.poll(tiles).toBe(3);

  await setHidden(screen, true);
  await page.clock.runFor(31_000);
  await expect.poll(() => sockets.filter((socket) => !socket.isClosed())).toEqual([]);
  await page.waitForLoadState("networkidle");
  requests.length = 0;
  await page.clock.runFor(10 * 60_000);
  await game.play(1);
  expect(requests).toEqual([]);
  await page.clock.setSystemTime(Date.now());
  await setHidden(screen, false);
  await expect.poll(tiles).toBe(4);
});

async function twoGames() {
  const site = await startSite();
  const [ada, bo, cy, di] = await site.api.players("Ada", "Bo", "Cy", "Di");
  await rate(site.services, cy, 1900);
  const [other, best] = [
    await site.api.game({ people: [ada, bo] }),
    await site.api.game({ people: [cy, di] }),
  ];
  await site.settled();
  const screen = await visit(DESKTOP, site.url, "/watch");
  const featured = region(screen, "Featured game");
  const shown = () => featured.getByRole("link", { name: "Open" }).getAttribute("href");
  const untilShown = ({ id }) => expect.poll(shown).toBe(`/game/${id}`);
  await untilShown(best);
  return { ...site, screen, featured, best, other, shown, untilShown };
}

test("Watch shows the best game as it is played, then its result, and then the next game", async () => {
  const { api, featured, best, other, untilShown } = await twoGames();
  await best.play(3);
  await expect.poll(() => featured.locator(".laid").count()).toBe(3);
  await featured.getByText("1900").waitFor();
  await best.send(best.players[1], { type: "resign" });
  await featured.getByRole("heading", { name: "Cy wins" }).waitFor();
  await featured.getByText(/Next game in \d s/).waitFor();
  await untilShown(other);

  await other.send(other.players[0], { type: "resign" });
  await featured.getByText("The next game will show here when it starts.").waitFor();
  await untilShown(await api.game({ game: "hextri" }));
});

test("a viewer can skip and stay, and a result waits for a hidden tab", async () => {
  const { screen, featured, best, other, shown, untilShown } = await twoGames();
  const { page } = screen;
  await page.clock.install();
  await page.reload();
  await screen.press(screen.button("Next game"));
  await untilShown(other);
  await screen.press(screen.button("Stay"));
  await other.send(other.players[0], { type: "resign" });
  await featured.getByRole("heading", { name: "Bo wins" }).waitFor();
  await page.clock.runFor(10_000);
  expect(await shown()).toBe(`/game/${other.id}`);

  await screen.press(screen.button("Stay"));
  await setHidden(screen, true);
  await page.clock.runFor(10_000);
  expect(await shown()).toBe(`/game/${other.id}`);
  await setHidden(screen, false);
  await untilShown(best);
});

test.each(["/lobby", "/"])("a challenge on %s stays open while the lobby fails to reload", async (path) => {
  const { url, api } = await startSite();
  const [ada, bo, cy] = await api.players("Ada", "Bo", "Cy");
  await api.game({ people: [ada, cy], clock: DAYS });
  await arrive(api, bo);
  const screen = await visit(DESKTOP, url, path, ada);
  const { page } = screen;
  await screen.press(rowsIn(screen, "Online now").getByRole("button", { name: "Challenge" }));
  const dialog = page.locator("online-panel").getByRole("dialog");
  await dialog.waitFor();
  await page.route(/\/api\/lobby(\?|$)/, (route) => route.fulfill({ status: 503 }));
  await arrive(api, cy);
  const retry = page.locator("lobby-panel").getByRole("button", { name: "Try again" });
  await retry.waitFor();
  expect(await dialog.isVisible()).toBe(true);

  await page.keyboard.press("Escape");
  await page.locator("online-panel").waitFor({ state: "hidden" });
  await page.unrouteAll();
  await screen.press(retry);
  await expect.poll(() => namesOnline(screen)).toContain("Bo");
});
