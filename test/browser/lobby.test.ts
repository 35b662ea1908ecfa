import { expect, test } from "vitest";
import { DESKTOP, PHONE, useBrowser } from "../support/browser.ts";
import { serve } from "../support/command.ts";
import { gameAt } from "../support/scenes.ts";
import { scratchFolder, startSite } from "../support/site.ts";

const openScreen = useBrowser();

const rowsIn = (screen, list) => screen.page.getByRole("region", { name: list }).getByRole("listitem");
const untilRows = (screen, list, texts) =>
  expect
    .poll(() => rowsIn(screen, list).allInnerTexts())
    .toEqual(texts.map((text) => expect.stringContaining(text)));

test("two strangers meet in the lobby, chat, play a rated game until a flag falls, and start a rematch", async () => {
  const { url, api } = await serve(scratchFolder());
  const [host, guest] = [await openScreen(DESKTOP), await openScreen(PHONE)];
  await guest.page.goto(`${url}/lobby`);
  await guest.untilText("Nobody is waiting just now");

  await host.page.goto(url);
  await host.press(host.button("Offer a game"));
  const form = host.page.getByRole("dialog");
  await form.getByLabel("Clock").selectOption("Custom…");
  await form.getByLabel("Minutes each").fill("0,1");
  await form.getByLabel("Seconds added a turn").fill("0");
  await form.getByRole("checkbox", { name: "Rated" }).check();
  await form.getByLabel("Your name").fill("Ada");
  await host.press(host.button("Put it in the lobby"));
  await untilRows(guest, "Open games", ["Tantrix · 6 s · Rated"]);
  await guest.press(guest.button("Join"));

  const screens = [host, guest];
  for (const screen of screens) await screen.untilMoves(0);
  const game = gameAt(api, host.page.url());
  for (const screen of screens) await screen.press(screen.button("Chat"));
  await guest.say("<b>Jó játékot!</b>");
  await host.untilText("<b>Jó játékot!</b>");
  await host.say("You too");
  await guest.untilText("Ada You too");
  await guest.press(guest.button("Chat"));

  let state = await game.state();
  const first = state.position.toMove;
  for (const made of [1, 2]) {
    await screens[state.position.toMove].play(state.legalMoves[0], "tapTile");
    for (const screen of screens) await screen.untilMoves(made);
    state = await game.state();
  }
  const [loser, winner] = [screens[first], screens[1 - first]];
  await loser.untilText("You ran out of time.");
  await winner.untilText("You win");
  for (const screen of screens) {
    await expect
      .poll(() => screen.page.locator(".gain").allInnerTexts())
      .toEqual(["Rating 1605? +105", "Rating 1395? -105"]);
    await screen.untilText("A rating with ? is provisional");
  }
  await winner.link("Get a passkey or a recovery link").waitFor();

  await loser.press(loser.button("Rematch"));
  await winner.untilText("offers a rematch.");
  await winner.press(winner.button("Accept"));
  for (const screen of screens) {
    await screen.page.waitForURL((address) => !address.pathname.endsWith(game.id));
    await screen.untilMoves(0);
  }
  expect(guest.page.url()).toBe(host.page.url());
  const { seats, clock } = state;
  expect(await gameAt(api, host.page.url()).state()).toMatchObject({ seats, clock, rated: true });
  await host.untilText("1605?");

  await winner.page.goto(`${url}/players`);
  await winner.press(winner.page.getByRole("link", { name: /1605/ }));
  await winner.untilText("Rated games: 1 won, 0 drawn, 0 lost");
  await winner.untilText("Won on time");
});

test("offers come and go without a reload, can be filtered, and a live one goes with its host", async () => {
  const { url, api } = await startSite();
  const [visitor, host] = [await openScreen(DESKTOP), await openScreen(DESKTOP)];
  const [ada, bo] = await api.players("Ada", "Bo");
  await visitor.page.goto(`${url}/lobby`);
  await visitor.untilText("Nobody is waiting just now");

  const live = await api.game({ people: [ada], seated: 1, listed: true });
  const clock = { kind: "days", days: 3 };
  const slow = await api.game({ people: [bo, ada], seated: 1, listed: true, game: "hextri", clock });
  await host.open(live, ada);
  await untilRows(visitor, "Open games", ["Ada", "Bo"]);
  await visitor.page.getByLabel("Clock").selectOption("Days");
  await untilRows(visitor, "Open games", ["3 days a turn"]);
  await visitor.page.getByLabel("Game", { exact: true }).selectOption("Tantrix");
  await visitor.untilText("None with this game and clock.");
  await visitor.page.getByLabel("Clock").selectOption("Any clock");
  await untilRows(visitor, "Open games", ["Ada"]);
  await visitor.page.getByLabel("Game", { exact: true }).selectOption("All games");

  await host.page.goto("about:blank");
  await untilRows(visitor, "Open games", ["Bo"]);
  await host.page.goBack();
  await untilRows(visitor, "Open games", ["Ada", "Bo"]);

  await slow.send(ada, { type: "join" });
  await untilRows(visitor, "Open games", ["Ada"]);
  await host.open(slow, ada);
  await visitor.press(rowsIn(visitor, "In progress").getByRole("link"));
  const away = visitor.page.getByRole("img", { name: "Not connected" });
  await visitor.page.getByRole("img", { name: "Connected", exact: true }).waitFor();
  expect(await away.count()).toBe(1);
  await host.untilText("Spectators: 1");
  await host.page.goto(url);
  await expect.poll(() => away.count()).toBe(2);
});

test("someone who has given up a seat can take it again from the lobby", async () => {
  const { url, api } = await startSite();
  const game = await api.game({ players: 3, seated: 2, listed: true, clock: { kind: "days", days: 3 } });
  const guest = game.players[1];
  await game.send(guest, { type: "leave" });
  const screen = await openScreen(DESKTOP);
  await screen.open(game, guest);
  await screen.page.goto(`${url}/lobby`);
  await screen.press(screen.button("Join"));
  await expect.poll(async () => (await game.state()).seats[1]?.player).toBe(guest.id);
});

test("an offer that one fetch misses keeps its row, and one that the next misses too goes", async () => {
  const { url, api, settled } = await startSite();
  const people = await api.players("Ada", "Bo", "Cy");
  for (const host of people)
    await api.game({ people: [host], listed: true, clock: { kind: "days", days: 3 } });
  await settled();
  const [ada, bo] = (await api.get("lobby")).games.toReversed();
  const visitor = await openScreen(DESKTOP);
  const { page } = visitor;
  // Only the test's own reloads, and none by the page's timer.
  await page.addInitScript(() => (window.setInterval = () => 0));
  let fetches = 0;
  page.on("requestfinished", (request) => (fetches += request.url().endsWith("/api/lobby")));
  await page.goto(`${url}/lobby`);
  await untilRows(visitor, "Open games", ["Cy", "Bo", "Ada"]);
  await expect.poll(() => fetches).toBe(3);

  const answers = [[ada], [ada, bo]];
  await page.route("**/api/lobby*", (route) =>
    route.fulfill({ json: { games: answers.shift(), playing: [], now: Date.now() } }),
  );
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await untilRows(visitor, "Open games", ["Ada", "Bo"]);
});

test("an offer that a cached answer lacks, and that was pushed before the page subscribed, still shows", async () => {
  const { url, api, settled } = await startSite();
  const cached = await api.get("lobby");
  await api.game({ people: await api.players("Ada"), listed: true, clock: { kind: "days", days: 3 } });
  await settled();
  const visitor = await openScreen(DESKTOP);
  // No reload by the page's interval.
  await visitor.page.addInitScript(() => (window.setInterval = () => 0));
  await visitor.page.route("**/api/lobby", (route) => route.fulfill({ json: cached }), { times: 2 });
  await visitor.page.goto(`${url}/lobby`);
  await untilRows(visitor, "Open games", ["Ada"]);
});

test("two who ask for a quick game at the same instant meet", async () => {
  const { url } = await startSite();
  const screens = [await openScreen(DESKTOP), await openScreen(PHONE)];
  for (const screen of screens) {
    await screen.page.goto(`${url}/lobby`);
    await screen.press(screen.button("Quick game"));
  }
  await Promise.all(screens.map((screen) => screen.press(screen.button("Find an opponent"))));
  for (const screen of screens) await screen.untilMoves(0);
  expect(screens[0].page.url()).toBe(screens[1].page.url());
});
