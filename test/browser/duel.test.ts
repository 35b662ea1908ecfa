import { expect, test } from "vitest";
import { hextri } from "../../engine/hextri/rules.ts";
import { fold } from "../../engine/match/evolve.ts";
import { timelineOf } from "../../engine/match/timeline.ts";
import { DESKTOP, moving, PHONE, useBrowser } from "../support/browser.ts";
import { Duellist } from "../support/duellist.ts";
import { startSite } from "../support/site.ts";

const openScreen = useBrowser();

/** What the board should draw of a position, worked out apart from the page. */
const tokensOf = ({ sides }) =>
  sides
    .flatMap(({ leader, pieces }, seat) => [
      ...(leader ? [`${seat} leader ${leader}`] : []),
      ...[...new Set(pieces)].map((field) => {
        const count = field.startsWith("H") ? ` ${pieces.filter((other) => other === field).length}` : "";
        return `${seat} piece ${field}${count}`;
      }),
    ])
    .toSorted();

test("two people play to a leader's fall through a battle and a crystal turn, and a visitor replays it", async () => {
  const { api } = await startSite();
  const game = await api.game({ game: "hextri" });
  const first = (await game.state()).position.toMove;
  const [attacker, defender] = [first, 1 - first];
  const [mouse, finger] = [
    new Duellist(await (await openScreen(moving(DESKTOP))).open(game, game.players[attacker])),
    new Duellist(await (await openScreen(PHONE)).open(game, game.players[defender])),
  ];
  const [side, opponent] = [attacker, defender].map((seat) => `Seat ${seat}`);
  let made = 0;
  async function play(player, ...moves) {
    for (const move of moves) {
      await player.play(move, { drags: made % 2 === 1 });
      made += 1;
      await Promise.all([mouse, finger].map(({ screen }) => screen.untilMoves(made)));
      expect(await finger.unlabelledFields()).toEqual([]);
      expect((await game.events()).at(-1).move.split("/")[0]).toBe(move);
    }
  }

  // One side saves up for a crystal, and the other sends its leader out alone.
  await play(mouse, "L@H5");
  await play(finger, "L@H15");
  for (const answer of ["+H15", "@T54", "T54-H19", "LH15-T36-H10"]) {
    await play(mouse, "+H5");
    await play(finger, answer);
  }
  await play(mouse, "*H5", "H5-T19", "@T1");
  for (const { screen } of [mouse, finger]) await screen.untilText(/7 mana left\s*2 of 3 acted/);
  expect(await mouse.page.locator(".token.acted").count()).toBe(2);
  await play(mouse, "end");
  await play(finger, "+H19");
  await play(mouse, "T19-H10");
  await finger.screen.untilText(`${side} could attack your leader next turn.`);
  expect(await finger.page.locator(`[data-token="${defender} leader H10"] .danger`).count()).toBe(1);

  while ((await game.state()).status === "playing") {
    await play(finger, "+H19");
    if ((await game.state()).position.mana.H5 >= 3) await play(mouse, `H10x${"ab"[defender]}3`);
    else await play(mouse, "+H5");
  }
  const events = await game.events();
  const told = await mouse.told();
  expect(told.at(-1)).toContain(
    `${side} attacks on H10 with 3 mana: 3 against 1 + a roll of ${events.at(-1).chance}.`,
  );
  expect(told.at(-1)).toContain(`${opponent}'s leader falls, and ${side} gains a duel point.`);
  await mouse.screen.untilText("You win");
  await finger.screen.untilText(`Seat ${attacker} wins`);

  const visitor = new Duellist(await (await openScreen(DESKTOP)).open(game, undefined, "?move=0"));
  const { positions } = timelineOf(fold(hextri, events));
  expect(await visitor.told()).toEqual(told);
  expect(await visitor.tokens()).toEqual([]);
  for (const [index, position] of positions.slice(1).entries()) {
    await visitor.page.keyboard.press("ArrowRight");
    // The end of a crystal turn leaves the move before it in the caption.
    const caption = told[told[index].includes("ends the crystal turn") ? index - 1 : index];
    await visitor.page.locator(".caption", { hasText: caption }).waitFor();
    await expect.poll(() => visitor.tokens()).toEqual(tokensOf(position));
    expect(await visitor.mana()).toEqual(position.mana);
  }
  await visitor.screen.untilText(/'s leader has fallen\. .* wins on duel points, 1 to 0\./);
  const rows = await visitor.page.locator("move-list li").allInnerTexts();
  expect([rows[2], rows[10], rows.at(-1)]).toEqual([
    expect.stringContaining("Produces 2 mana"),
    expect.stringContaining("Breaks a crystal"),
    expect.stringMatching(/Attacks[^]*Leader falls/),
  ]);
});

test("a player whose leader has fallen is told so, and watches without controls", async () => {
  const { api } = await startSite();
  const game = await api.game({ game: "hextri", players: 3 });
  const fallen = game.players[(await game.state()).position.toMove];
  const screen = await (await openScreen(PHONE)).open(game, fallen);
  for (const move of ["L@H1", "L@H2", "L@H19", "LH1-T1", "LH2-T5-H1/H2"]) {
    const { player, command } = await game.next();
    await game.send(player, { ...command, move });
  }
  await screen.untilText("You are out of the game.");
  expect(await screen.page.locator(".player.out").innerText()).toMatch(/Seat \d\s+You\s+Fallen/);
  expect([await screen.button("Resign").count(), await screen.page.locator(".tray").count()]).toEqual([0, 0]);
  expect(await screen.page.locator(".fallen").count()).toBe(1);
});

test("Watch a game plays the shipped duel", async () => {
  const { url } = await startSite();
  const screen = await openScreen(PHONE);
  await screen.page.goto(url);
  await screen.press(screen.way("HEX-TRI", "Watch a game"));
  await screen.untilText(/opens on H\d+/);
  await screen.page.keyboard.press("End");
  await screen.untilText("Blue wins");
});

test("the rules page draws its diagrams with the board's own layers, and marks our rulings", async () => {
  const { url } = await startSite();
  const screen = await openScreen(PHONE);
  const { page } = screen;
  await page.goto(url);
  await screen.press(screen.way("HEX-TRI", "Rules"));
  await screen.untilText("How to play HEX-TRI Duels");
  for (const mark of [".crystal", ".blocked", ".pinned", ".price", ".token.acted", ".danger", ".ruling"]) {
    expect(await page.locator(`hextri-rules ${mark}`).count(), `marks like ${mark}`).toBeGreaterThan(0);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});
