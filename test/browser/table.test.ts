import { expect, test } from "vitest";
import { tableAction } from "../support/actions.ts";
import { DESKTOP, PHONE, useBrowser } from "../support/browser.ts";
import { startSite } from "../support/site.ts";

const openScreen = useBrowser();

const CLOCK = { kind: "fischer", initialSeconds: 3600, incrementSeconds: 0 };

test("a browser whose own clock is wrong, or is changed, shows the site's time", async () => {
  const { api, skip } = await startSite();
  const game = await (await api.game({ clock: CLOCK })).firstTurns();
  skip(20 * 60_000);
  const screen = await openScreen(DESKTOP);
  await screen.page.addInitScript(() => {
    const { now } = Date;
    globalThis.error = 5 * 3600_000;
    Date.now = () => now() + globalThis.error;
  });
  await screen.open(game, game.players[0]);
  const running = screen.page.locator(".clock.running").filter({ visible: true }).first();

  for (const error of [5, -30]) {
    await screen.page.evaluate((hours) => (globalThis.error = hours * 3600_000), error);
    const before = await running.innerText();
    await expect.poll(() => running.innerText()).not.toBe(before);
    expect(await running.innerText()).toMatch(/^3\d:\d\d$/);
  }
});

test("a takeback and a draw are asked for, refused and agreed", async () => {
  const { api } = await startSite();
  const game = await (await api.game({ clock: CLOCK })).play(2);
  const { toMove } = (await game.state()).position;
  const asker = await (await openScreen(PHONE)).open(game, game.players[1 - toMove]);
  const other = await (await openScreen(DESKTOP)).open(game, game.players[toMove]);
  const offer = (what) => tableAction(asker, what);

  await offer("Ask to take back your turn");
  await other.untilText("asks to take back a turn.");
  await other.press(other.button("Accept"));
  for (const screen of [asker, other]) await screen.untilTiles(1);
  expect(await asker.status()).toContain("Your turn");

  await offer("Offer a draw");
  await other.press(other.button("Decline"));
  await asker.untilText("says no to a draw.");
  await offer("Offer a draw");
  await other.untilText("offers a draw.");
  await game.firstTurns();
  await other.button("Accept").waitFor({ state: "detached" });
  await offer("Offer a draw");
  await other.press(other.button("Accept"));
  for (const screen of [asker, other]) await screen.untilText("A draw was agreed.");
});

test("a guest leaves, the host cancels, and a game that has just begun is aborted", async () => {
  const { api } = await startSite();
  const waiting = await api.game({ players: 3, seated: 2 });
  const host = await (await openScreen(DESKTOP)).open(waiting, waiting.players[0]);
  const guest = await (await openScreen(PHONE)).open(waiting, waiting.players[1]);
  await guest.press(guest.button("Leave"));
  await host.untilText("Waiting for 2 players");
  await host.pressAndConfirm("Cancel game");
  await guest.untilText("This game was cancelled");

  const begun = await api.game({ people: waiting.players.slice(0, 2), listed: true });
  await host.open(begun);
  await guest.open(begun);
  await host.untilText("aborted");
  await tableAction(guest, "Abort the game");
  await guest.press(guest.button("Abort"));
  await host.untilText("Seat 1 aborted the game.");
});

test("spectators never read the players, who read them only after the end, and a player can be muted", async () => {
  const { api } = await startSite();
  const game = await api.game();
  const player = await (await openScreen(DESKTOP)).open(game, game.players[0]);
  const spectator = await (await openScreen(DESKTOP)).open(game);
  const lines = (screen) => screen.page.getByRole("log").locator("p").allInnerTexts();
  for (const screen of [player, spectator]) await screen.press(screen.button("Chat"));

  await spectator.page.getByLabel("Message").fill("Play 17!");
  await spectator.page.getByLabel("Your name").fill("Kibitzer");
  await spectator.press(spectator.button("Send"));
  await spectator.untilText("Kibitzer Play 17!");
  await game.say(game.players[1], "Hurry up");
  await expect.poll(() => lines(player)).toEqual(["Seat 1 Hurry up"]);
  expect(await lines(spectator)).toEqual(["Kibitzer Play 17!"]);

  await player.press(player.page.getByRole("log").getByRole("button", { name: "Seat 1" }));
  await player.press(player.page.getByRole("button", { name: /^Mute for me/ }));
  await game.say(game.players[1], "Still there?");
  await game.send(game.players[1], { type: "resign" });
  await spectator.untilText("Seat 0 wins");
  await player.page.reload();
  await player.press(player.page.getByRole("button", { name: /^Chat/ }));
  await expect.poll(() => lines(player)).toEqual(["Kibitzer Play 17!"]);
  await player.press(player.button("Unmute Seat 1"));
  await expect.poll(() => lines(player)).toHaveLength(3);
  expect(await lines(spectator)).toEqual(["Kibitzer Play 17!"]);
});

test("during play there are no replay controls or raw events until they are asked for, and notation is a setting", async () => {
  const game = await (await (await startSite()).api.game()).play(4);
  const screen = await (await openScreen(DESKTOP)).open(game, game.players[0]);
  const { page } = screen;
  const [replay, { move, seat }] = [page.getByRole("group", { name: "Replay" }), (await game.events())[4]];
  const firstRow = () => page.locator("move-list li").first().innerText();
  await screen.untilMoves(4);
  expect([await replay.count(), await screen.button("Events").count()]).toEqual([0, 0]);
  expect(await firstRow()).toMatch(new RegExp(`Seat ${seat}.*Free`, "is"));
  expect(await firstRow()).not.toContain(move);

  await tableAction(screen, "Look back");
  await replay.waitFor();
  await page.keyboard.press("End");
  await replay.waitFor({ state: "detached" });

  await screen.press(screen.button("Settings"));
  await screen.press(page.getByRole("switch", { name: /^Notation/ }));
  await page.keyboard.press("Escape");
  await expect.poll(firstRow).toContain(move);
  await tableAction(screen, "Events");
  await screen.untilText("created");
});

test("a result says why it was won, and gives three players their places", async () => {
  const { api } = await startSite();
  const screen = await openScreen(DESKTOP);
  const result = screen.page.getByRole("region", { name: "Result" });
  const played = await (await api.game()).play();
  const [best, second] = (await played.state()).scores.toSorted((a, b) => b - a);
  await screen.open(played);
  expect(await result.innerText()).toContain(`On points, ${best} to ${second}.`);

  const left = await (await api.game({ players: 3 })).play(3);
  for (const seat of [0, 2]) await left.send(left.players[seat], { type: "resign" });
  await screen.open(left);
  expect(await result.innerText()).toMatch(
    /^Seat 1 wins\s+Seat 2 resigned.*1\.\s+Seat 1.*2\.\s+Seat 2.*3\.\s+Seat 0/s,
  );
});

test("on a phone the result and a rematch offer stay in view beside the chat, and the offer while looking back", async () => {
  const game = await (await (await startSite()).api.game()).play(4);
  const screen = await (await openScreen(PHONE)).open(game, game.players[0]);
  await tableAction(screen, "Chat");
  await game.send(game.players[1], { type: "resign" });
  await game.send(game.players[1], { type: "offer", offer: "rematch" });
  for (const text of ["You win", "Seat 1 offers a rematch.", "Accept"]) await screen.untilText(text);
  expect(await screen.page.getByLabel("Message", { exact: true }).isVisible()).toBe(true);

  await tableAction(screen, "Moves");
  await screen.press(screen.button("Previous move"));
  await screen.press(screen.button("Accept"));
  await screen.page.waitForURL((url) => !url.pathname.endsWith(game.id));
});

test.each([
  ["mouse", DESKTOP],
  ["finger", PHONE],
])("a double tap by %s does a thing once, and the replay's steps twice", async (_, device) => {
  const game = await (await (await startSite()).api.game()).play(6);
  const screen = await (await openScreen(device)).open(game, game.players[0]);
  const typesFrom = async (seq) => (await game.events()).slice(seq).map(({ type }) => type);
  const { seq } = await game.state();

  await screen.doubleTap(screen.button("Resign"));
  await screen.doubleTap(screen.button("Keep playing"));
  await game.send(game.players[1], { type: "offer", offer: "draw" });
  await screen.doubleTap(screen.button("Accept"));
  await screen.untilText("A draw was agreed.");
  await screen.doubleTap(screen.button("Rematch"));
  await screen.untilText("Your offer stands");
  if (screen.byTouch) await tableAction(screen, "Moves");
  await screen.doubleTap(screen.button("Previous move"));
  await screen.untilTiles(4);
  expect(await typesFrom(seq)).toEqual(["offered", "accepted", "drawn", "offered"]);
  expect(await screen.page.getByRole("alert").count()).toBe(0);
});
