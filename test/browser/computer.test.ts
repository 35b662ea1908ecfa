import { expect, test } from "vitest";
import { inlineSearch } from "../../engine/bots/think.ts";
import { DESKTOP, PHONE, useBrowser } from "../support/browser.ts";
import { gameAt } from "../support/scenes.ts";
import { startSite } from "../support/site.ts";

const openScreen = useBrowser();

async function startOnDevice(screen, game, seats) {
  await screen.press(screen.way(game, "Play on this device"));
  await screen.press(screen.page.getByRole("radio", { name: String(seats.length), exact: true }));
  for (const [seat, who] of seats.entries())
    await screen.page.getByLabel(`Who takes seat ${seat + 1}`).selectOption(who);
  await screen.press(screen.button("Start game"));
}

test("one click starts a game against the computer, a hint can be played, and a rematch is accepted", async () => {
  const { url, api } = await startSite();
  const screen = await openScreen(PHONE);
  const scripts = [];
  screen.page.on("request", (request) => scripts.push(request.url()));
  await screen.page.goto(url);
  await screen.press(screen.way("Tantrix", "Play the computer"));
  await screen.untilText("Your turn");
  const game = gameAt(api, screen.page.url());
  expect((await game.state()).seats).toMatchObject([{ player: (await screen.guest()).id }, { bot: 1 }]);
  expect((await api.get("lobby")).playing).toEqual([]);
  expect(scripts.filter((script) => script.includes("worker"))).toEqual([]);

  await screen.press(screen.button("Hint"));
  await screen.untilText("The computer would play this");
  const move = await screen.draft.getAttribute("data-move");
  await screen.press(screen.blueDot);
  await expect.poll(async () => (await game.events()).findLast(({ type }) => type === "moved").seat).toBe(1);
  expect(await game.events()).toContainEqual(expect.objectContaining({ seat: 0, move }));

  await screen.pressAndConfirm("Resign");
  await screen.untilText("Level 1 bot wins");
  await screen.press(screen.button("Rematch"));
  await screen.page.waitForURL((address) => !address.pathname.includes(game.id));
  await screen.untilText("Your turn");
});

test("a solved endgame's hint says so, and a win leads on to the next level, which is remembered", async () => {
  let time = Date.now();
  const { think } = inlineSearch(() => 0);
  // With this seed the game leads to a won endgame.
  const search = { think: (question) => think({ ...question, seed: 1 }) };
  const site = await startSite({ search, now: () => (time += 2500) });
  const game = await site.api.game({ seated: 1, bots: [1] });
  const playWell = async (until) => {
    for (await site.settled(); ; await site.settled()) {
      const { position, seq } = await game.state();
      if (position.toMove === null || position.board.length >= until) return position;
      const { move } = await think({ position, level: 4, seed: 1 });
      await game.send(game.players[0], { type: "move", move, after: seq });
    }
  };
  const { margin } = await think({ position: await playWell(51), level: 5, seed: 1, nodes: 1e9 });
  const screen = await (await openScreen(DESKTOP)).open(game, game.players[0]);
  await screen.stopWorkersClock();
  await screen.press(screen.button("Hint"));
  await screen.untilText(`Solved exactly: with best play this wins by ${margin}.`);

  await playWell(56);
  await screen.press(screen.button("Try level 2"));
  await screen.untilText("Level 2 bot");
  await screen.page.goto(site.url);
  await screen.way("Tantrix", "Level 2").waitFor();
});

test("there is no hint in a rated game, nor where another person plays", async () => {
  const { api } = await startSite();
  for (const settings of [{ bots: [1], seated: 1, rated: true }, { bots: [1], players: 3, seated: 2 }, {}]) {
    const game = await api.game(settings);
    const screen = await (await openScreen(DESKTOP)).open(game, game.players[0]);
    await screen.button("Resign").waitFor();
    expect(await screen.button("Hint").count()).toBe(0);
  }
});

test("on this device bots take any seats, think in a worker with no network, and are undone with the person's move", async () => {
  const { url } = await startSite();
  const screen = await openScreen(DESKTOP);
  await screen.page.goto(url);
  await startOnDevice(screen, "HEX-TRI", ["Level 5 bot", "Person", "Level 1 bot"]);
  const takeHint = async () => {
    await screen.press(screen.button("Hint"));
    await screen.press(screen.button("Do it"));
    await screen.untilText("Thinking…");
    await screen.untilText("Your turn");
  };
  await takeHint();
  expect(screen.page.workers().length).toBeGreaterThan(0);
  await screen.page.context().setOffline(true);
  const before = await screen.position();
  expect(before).toMatchObject({ toMove: 1, colours: ["R", "B", "Y"] });
  await takeHint();
  await screen.press(screen.button("Undo"));
  expect([await screen.position(), await screen.button("Do it").count()]).toEqual([before, 0]);

  await screen.page.context().setOffline(false);
  await screen.press(screen.link("Hexroom home"));
  await expect.poll(() => screen.page.workers()).toEqual([]);
});

test("bots alone play on after a reload, and a worker that fails to load is reported and tried again", async () => {
  const { url } = await startSite();
  const screen = await openScreen(DESKTOP);
  await screen.page.goto(url);
  await startOnDevice(screen, "Tantrix", ["Level 2 bot", "Level 3 bot"]);
  const laid = async () => (await screen.position()).board.length;
  await expect.poll(laid).toBeGreaterThan(1);
  await screen.page.context().route(/worker/, (route) => route.abort());
  await screen.page.reload();
  await screen.untilText("The computer player could not be loaded");
  const stuck = await laid();
  await screen.page.context().unroute(/worker/);
  await expect.poll(laid).toBeGreaterThan(stuck);
});

test("whoever is out of a game that bots play on in can start the next", async () => {
  const { api } = await startSite();
  const game = await api.game({ players: 3, seated: 1, bots: [2, 2] });
  await game.send(game.players[0], { type: "resign" });
  const screen = await (await openScreen(PHONE)).open(game, game.players[0]);
  await screen.untilText("Blue level 2 bot");
  await screen.press(screen.button("New game"));
  await screen.page.waitForURL((address) => !address.pathname.includes(game.id));
  expect(await gameAt(api, screen.page.url()).state()).toMatchObject({ status: "playing", bots: [2, 2] });
});

test("where the site wants a join code, the computer is played on this device", async () => {
  const { url } = await startSite({ club: { joinCode: "open sesame" } });
  const screen = await openScreen(PHONE);
  await screen.page.goto(url);
  await screen.press(screen.way("HEX-TRI", "Play the computer"));
  await screen.untilText("Your turn");
  expect([screen.page.url().includes("/game/"), await screen.guest()]).toEqual([false, undefined]);
});
