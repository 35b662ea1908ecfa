import { expect, test } from "vitest";
import { DESKTOP, PHONE, useBrowser } from "../support/browser.ts";
import { serve } from "../support/command.ts";
import { scratchFolder, startSite } from "../support/site.ts";

const openScreen = useBrowser();

/** Makes the next legal move on the screen of whoever is to move. */
async function playOne(game, screens) {
  const { position, legalMoves } = await game.state();
  await screens[position.toMove].untilMoves(position.board.length);
  await screens[position.toMove].play(legalMoves[0]);
  for (const screen of screens) await screen.untilMoves(position.board.length + 1);
}

test("after kill -9 and a restart between any two moves, play goes on without a reload", async () => {
  const data = scratchFolder();
  let server = await serve(data);
  const game = await server.api.game();
  const screens = [];
  for (const player of game.players) screens.push(await (await openScreen()).open(game, player));
  const watcher = await (await openScreen()).open(game);
  await playOne(game, screens);
  await playOne(game, screens);
  await watcher.untilMoves(2);
  await watcher.page.keyboard.press("ArrowLeft");

  for (let restarts = 0; restarts < 3; restarts++) {
    await server.kill("SIGKILL");
    await screens[0].untilText("Reconnecting");
    server = await serve(data, server.port);
    await playOne(game, screens);
    await screens[0].page.getByText("Reconnecting").waitFor({ state: "detached" });
  }

  // Whoever was looking back has kept their place through all of it.
  await watcher.untilMoves(5);
  expect([await watcher.tiles(), watcher.page.url()]).toEqual([
    [expect.any(String)],
    expect.stringMatching(/\?move=1$/),
  ]);
  await watcher.press(watcher.button("Back to the game"));
  await watcher.untilTiles(5);
});

/** A site on which commands wait until they are let through. */
async function heldSite() {
  let gate = Promise.resolve();
  const site = await startSite({
    change: ({ events }) => ({
      events: { ...events, append: (...args) => gate.then(() => events.append(...args)) },
    }),
  });
  const hold = () => {
    let release;
    gate = new Promise((resolve) => (release = resolve));
    return release;
  };
  return { ...site, hold };
}

test("a move shows at once, and its draw only when it is stored", async () => {
  const { api, hold } = await heldSite();
  const game = await (await api.game()).play(2);
  const { player, command } = await game.next();
  const screen = await (await openScreen()).open(game, player);
  const release = hold();
  await screen.play(command.move);
  expect([(await screen.tiles()).length, await screen.page.locator(".hand .tile").count()]).toEqual([3, 5]);
  await screen.untilMoves(2);
  release();
  await screen.untilMoves(3);
  expect([(await screen.tiles()).length, await screen.page.locator(".hand .tile").count()]).toEqual([3, 6]);
});

/** The mover's screen with a move made while the site was down, and the same site started again elsewhere. */
async function movedOffline() {
  const data = scratchFolder();
  const site = await startSite({ data });
  const game = await (await site.api.game()).play(1);
  const [mine, other] = [await game.next(0), await game.next(1)];
  const screen = await (await openScreen()).open(game, mine.player);
  await site.close();
  await screen.play(mine.command.move);
  await screen.untilText("Your move will be sent");
  await screen.untilTiles(2);
  return { game, screen, mine, other, restart: (port = site.port) => startSite({ data, port }) };
}

test("a move made offline is stored when the site is back, even if its tab was closed meanwhile", async () => {
  const { game, screen, mine, restart } = await movedOffline();
  await screen.page.goto("about:blank");
  await restart();
  await screen.open(game);
  await screen.untilMoves(2);
  expect((await game.events()).slice(5)).toMatchObject([{ move: mine.command.move }]);
});

test("a move made offline is visibly taken back if the game has moved on", async () => {
  const { game, screen, other, restart } = await movedOffline();
  const elsewhere = await restart(0);
  await elsewhere.api.call("POST", `/api/games/${game.id}/commands`, {
    token: other.player.token,
    body: other.command,
  });
  await elsewhere.close();
  await restart();
  await screen.untilText("so it was taken back");
  await screen.untilMoves(2);
  const watcher = await (await openScreen()).open(game);
  expect(await screen.tiles()).toEqual(await watcher.tiles());
});

test("a phone that sleeps through moves and lost pushes wakes in its seat", async () => {
  let asleep = false;
  const { api } = await startSite({
    change: ({ sockets }) => ({
      sockets: { post: async (...args) => asleep || sockets.post(...args) },
    }),
  });
  const game = await api.game();
  const { player } = await game.next();
  const screen = await openScreen(PHONE);
  const received = [];
  screen.page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => received.push(JSON.parse(payload).type)),
  );
  await screen.open(game, player);
  // Until the watch has been answered, its backlog would bring the moves.
  await expect.poll(() => received).toContain("events");
  // A headless page counts as visible and cannot be frozen, so the debugger stops its script instead.
  await screen.devtools("Debugger.enable");
  await screen.devtools("Debugger.pause");
  asleep = true;
  await game.play(2);
  asleep = false;
  await screen.devtools("Debugger.disable");
  expect(await screen.tiles()).toEqual([]);
  await screen.page.evaluate(() => document.dispatchEvent(new Event("resume")));
  await screen.untilMoves(2);
  await screen.play((await game.next()).command.move);
  await screen.untilMoves(3);
});

test("a reload keeps the seat, and no address ever holds the token", async () => {
  const { api } = await startSite();
  const game = await (await api.game()).play(5);
  const { player, command } = await game.next();
  const screen = await openScreen(DESKTOP);
  const addresses = [];
  screen.page.on("request", (request) => addresses.push(request.url()));
  screen.page.on("websocket", (socket) => addresses.push(socket.url()));
  await screen.open(game, player);
  await screen.page.reload();
  await screen.play(command.move);
  await screen.untilMoves(6);
  expect(addresses.join()).toContain("/ws");
  expect(
    addresses.filter((address) => address.includes(player.token) || !address.includes("//127.0.0.1:")),
  ).toEqual([]);
});

test("one lasting live region tells each move once", async () => {
  const { api } = await startSite();
  const game = await api.game();
  const { player, command } = await game.next();
  const screen = await (await openScreen()).open(game, player);
  await screen.page.locator("#announcements").evaluate((region) => {
    window.spoken = [];
    const note = (changes) =>
      window.spoken.push(
        ...changes.flatMap(({ addedNodes }) => [...addedNodes].map((node) => node.textContent)),
      );
    new MutationObserver(note).observe(region, { childList: true });
  });
  await screen.play(command.move);
  for (const moves of [1, 2, 3]) {
    await screen.untilMoves(moves);
    await game.play(1);
  }
  await screen.untilMoves(4);
  await screen.page.keyboard.press("Home");
  await screen.untilTiles(0);
  const said = (await game.events())
    .slice(4)
    .map(({ seat, move }) => expect.stringContaining(`Seat ${seat} placed tile ${move.split("@")[0]} on`));
  const spoken = await screen.page.evaluate(() => window.spoken);
  expect(spoken.filter((text) => text.includes("placed tile"))).toEqual(said);
});
