import { expect, test } from "vitest";
import { PHONE, useBrowser } from "../support/browser.ts";
import { gameOfDays, untilTurnOf } from "../support/days.ts";

const openScreen = useBrowser();

const untilMarks = ({ page }, count) =>
  expect.poll(() => page.locator("game-table .unread").count()).toBe(count);
const pressChat = (screen) => screen.press(screen.page.getByRole("button", { name: /^Chat/ }));
const untilLoaded = ({ page }, count) => expect.poll(() => page.locator("chat-panel li").count()).toBe(count);

test("what was said while away is marked until it is read, on every device", async () => {
  const { api, game, ada, bo, skip } = await gameOfDays();
  await game.say(bo, "Your move");
  const [desktop, phone] = [await openScreen(), await openScreen(PHONE)];
  for (const screen of [desktop, phone]) await untilMarks(await screen.open(game, ada), 1);
  await desktop.page.reload();
  await untilMarks(desktop, 1);

  await pressChat(phone);
  await untilMarks(desktop, 0);
  await pressChat(phone);
  skip(10);
  await game.say(ada, "Soon");
  await game.say(await api.player("Fan"), "Play 17");
  await desktop.page.reload();
  await untilLoaded(desktop, 2);
  await untilMarks(desktop, 0);

  await game.say(bo, "Thanks");
  for (const screen of [desktop, phone]) await untilMarks(screen, 1);
});

test("an open chat in a hidden tab reads nothing", async () => {
  const { api, game, ada, bo } = await gameOfDays();
  const screen = await (await openScreen()).open(game, ada);
  const setHidden = (value) =>
    screen.page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  const readUntil = async () => (await api.get(`games/${game.id}/chat`, ada)).readUntil;
  // Counted in the page as each request starts, since one that is on its way has not changed `readUntil` yet.
  await screen.page.evaluate(() => {
    const real = fetch;
    globalThis.reads = 0;
    globalThis.fetch = (url, ...rest) => {
      if (String(url.url ?? url).endsWith("/chat/read")) globalThis.reads += 1;
      return real(url, ...rest);
    };
  });
  const reads = () => screen.page.evaluate(() => globalThis.reads);
  await pressChat(screen);
  await setHidden(true);
  const { at } = (await game.say(bo, "Hello")).body.message;
  await untilLoaded(screen, 1);
  expect(await reads()).toBe(0);
  await setHidden(false);
  await expect.poll(readUntil).toBe(at);
  expect(await reads()).toBe(1);
});

test("My games marks a game as its chat arrives, keeps the mark through a move, and drops it once read or muted", async () => {
  const { api, game, ada, bo, skip, settled } = await gameOfDays();
  const screen = await (await openScreen()).open(game, ada);
  const untilCardMarks = (count) =>
    expect.poll(() => screen.page.getByText("Unread chat").count()).toBe(count);
  const openList = async () => {
    await screen.navigate("/games");
    await screen.page.locator(`card-list a[href="/game/${game.id}"]`).first().waitFor();
  };
  await openList();
  await game.say(bo, "Hello");
  await untilCardMarks(1);
  await untilTurnOf(game, bo);
  await settled();
  await expect.poll(() => screen.page.title()).not.toContain("Your turn");
  await untilCardMarks(1);
  await screen.page.reload();
  await untilCardMarks(1);

  await screen.navigate(`/game/${game.id}`);
  await untilMarks(screen, 1);
  await pressChat(screen);
  await screen.press(screen.page.getByRole("log").getByRole("button", { name: "Bo" }).last());
  await screen.press(screen.page.getByRole("button", { name: /^Mute for me/ }));
  await openList();
  await untilCardMarks(0);
  skip(10);
  await game.say(bo, "Still there?");
  const cy = await api.player("Cy");
  await (await api.game({ people: [ada, cy] })).say(cy, "Hello");
  await settled();
  expect((await api.get("me/games", ada)).unread).toHaveLength(2);
  await screen.page.reload();
  await screen.untilText("Cy");
  await untilCardMarks(1);
  await screen.navigate(`/game/${game.id}`);
  await screen.page.getByText("Unmute Bo").waitFor({ state: "attached" });
  await untilMarks(screen, 0);
});

test("My games reaches every finished game, and marks the one whose chat is unread", async () => {
  const { api, url, game, ada, bo, skip, settled } = await gameOfDays();
  await game.say(bo, "good game, again on Friday?");
  await game.send(bo, { type: "resign" });
  for (let count = 0; count < 12; count++) {
    skip(1000);
    await (await (await api.game({ people: [ada, bo] })).firstTurns()).send(bo, { type: "resign" });
  }
  await settled();
  const screen = await openScreen();
  await screen.signIn(url, ada);
  await screen.page.goto(`${url}/games`);
  const cards = screen.page.getByRole("region", { name: "Finished games" }).locator("card-list li");
  await expect.poll(() => cards.count()).toBe(12);
  await screen.press(screen.button("Show more"));
  await expect.poll(() => cards.count()).toBe(13);
  expect(await cards.last().innerText()).toContain("Unread chat");
  expect([
    await screen.page.getByText("Unread chat").count(),
    await screen.button("Show more").count(),
  ]).toEqual([1, 0]);

  await screen.press(cards.last().locator("a.game"));
  await untilMarks(screen, 1);
  await pressChat(screen);
  await screen.navigate("/games");
  await screen.press(screen.button("Show more"));
  await expect.poll(() => cards.count()).toBe(13);
  await expect.poll(() => screen.page.getByText("Unread chat").count()).toBe(0);
});
