import { expect, test } from "vitest";
import { tantrix } from "../../engine/tantrix/rules.ts";
import { DESKTOP, moving, PHONE, useBrowser } from "../support/browser.ts";
import { serve } from "../support/command.ts";
import { picker } from "../support/random-games.ts";
import { gameAt } from "../support/scenes.ts";
import { scratchFolder } from "../support/site.ts";

const openScreen = useBrowser();

/** The draws here are the site's own, so a move that would deadlock the game for any of them is passed over. */
function chooseMove({ position, legalMoves }, pick) {
  const goesOn = (text) => {
    const move = tantrix.parseMove(text);
    return tantrix
      .outcomes(position, move)
      .every((drawn) => tantrix.play(position, move, drawn).toMove !== null);
  };
  const reach = (text) => Math.hypot(...[tantrix.parseMove(text)].flatMap(({ q, r }) => [q, r, q + r]));
  const central = legalMoves.toSorted((a, b) => reach(a) - reach(b));
  return [pick(central.slice(0, 8)), ...central].find(goesOn) ?? legalMoves[0];
}

test("two people play all 56 tiles by mouse and by touch while a third watches, and a fourth replays it", async () => {
  const { url, api } = await serve(scratchFolder());
  const [host, guest, watcher] = [
    await openScreen(DESKTOP),
    await openScreen(moving(PHONE)),
    await openScreen(DESKTOP),
  ];

  await host.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await host.page.goto(url);
  await host.press(host.way("Tantrix", "Play a friend"));
  await host.page.getByLabel("Your name").fill("Host");
  await host.page.getByRole("radio", { name: "Green" }).check();
  await host.press(host.button("Create game"));
  await host.press(host.button("Copy link"));
  await host.untilText("Copied");
  const link = await host.page.evaluate(() => navigator.clipboard.readText());
  const game = gameAt(api, link);

  await watcher.page.goto(link);
  await guest.page.goto(link);
  await guest.untilText("Host invites you to play");
  expect((await game.state()).seats[1]).toBeNull();
  expect(await guest.page.getByRole("radio", { name: "Green" }).isDisabled()).toBe(true);
  await guest.page.getByLabel("Your name").fill("Vendég");
  await guest.press(guest.page.getByRole("radio", { name: "Yellow" }));
  await guest.press(guest.button("Join the game"));

  const everyone = [host, guest, watcher];
  const pick = picker("whole game");
  const drawn = [];
  for (let made = 0; made <= 56; made++) {
    for (const screen of everyone) await screen.untilMoves(made);
    const state = await game.state();
    drawn.push(await watcher.tiles());
    for (const screen of everyone) expect(await screen.position()).toEqual(state.position);
    if (made === 56) break;
    // By now both ways of laying a tile have met a board that moves.
    if (made === 12) await guest.page.emulateMedia({ reducedMotion: "reduce" });
    const mover = everyone[state.position.toMove];
    expect(await mover.status()).toContain("Your turn");
    await mover.play(chooseMove(state, pick), made % 3 === 2 ? "tapTile" : "dragTile");
  }

  const end = await game.state();
  expect(end).toMatchObject({
    status: "over",
    seats: [{ colour: "G" }, { colour: "Y" }],
    position: { hands: [[], []] },
  });
  expect(drawn[56]).toHaveLength(56);
  for (const screen of everyone) expect(await screen.tiles()).toEqual(drawn[56]);
  const headline = (seat) =>
    end.winners.length > 1
      ? "It's a draw"
      : end.winners[0] === seat
        ? "You win"
        : `${end.seats[end.winners[0]].name} wins`;
  for (const [seat, screen] of everyone.entries())
    expect(await screen.page.locator(".result h2").innerText()).toBe(headline(seat));
  expect(await watcher.page.locator(".result .points").allInnerTexts()).toEqual(
    end.scores.toSorted((a, b) => b - a).map(String),
  );
  expect(await watcher.page.locator(".sum").count()).toBe(2);

  const late = await openScreen(DESKTOP);
  await late.page.goto(link);
  await late.button("Play from the start").waitFor();
  await late.page.keyboard.press("Home");
  for (let made = 0; made <= 56; made++) {
    await expect.poll(() => late.tiles()).toEqual(drawn[made]);
    await late.page.keyboard.press("ArrowRight");
  }
  expect(await late.position()).toEqual(end.position);

  await host.press(host.button("Rematch"));
  await guest.press(guest.button("Accept"));
  await host.untilMoves(0);
  expect((await gameAt(api, host.page.url()).state()).seats).toEqual(end.seats);
});
