import { expect, test } from "vitest";
import { hextri } from "../../engine/hextri/rules.ts";
import { tantrix } from "../../engine/tantrix/rules.ts";
import { DESKTOP, PHONE, useBrowser } from "../support/browser.ts";
import { Duellist } from "../support/duellist.ts";
import { fixture } from "../support/fixtures.ts";
import { ASKED, Learner } from "../support/learner.ts";
import { visit, withWorker } from "../support/offline.ts";
import { startSite } from "../support/site.ts";
import { Typist } from "../support/typist.ts";

const openScreen = useBrowser();

const SMALL_HUNGARIAN_PHONE = { ...PHONE, viewport: { width: 360, height: 640 }, locale: "hu-HU" };

test.each([
  ["Tantrix", tantrix],
  ["HEX-TRI", hextri],
])(
  "a newcomer taps through the %s lessons in Hungarian with the site stopped, and into a game against level 1",
  async (title, rules) => {
    const site = await startSite();
    const screen = await visit(await openScreen(withWorker(SMALL_HUNGARIAN_PHONE)), site.url);
    const [{ page }, learner] = [screen, new Learner(screen)];
    await site.close();
    await page.reload();
    await screen.press(screen.way(title, "Tanulás"));

    for (const [index, moves] of ASKED[rules.game].entries()) {
      if (index > 0) await screen.press(screen.button("Tovább"));
      await screen.button(`Lecke: ${index + 1}/8`).waitFor();
      for (const move of moves) {
        expect((await page.locator(".viewport").boundingBox()).height).toBeGreaterThan(300);
        await learner.make(rules.game, move);
        expect(await new Duellist(screen).unlabelledFields()).toEqual([]);
      }
      expect(await page.locator(".marks .done").count()).toBe(index + 1);
    }

    await screen.press(screen.button("Játék a gép ellen"));
    await screen.untilText("1. szintű gép");
    await screen.untilText("Te jössz");
    const moves = rules.legalMoves(await screen.position());
    // Whoever opens first is offered the HEXes of value 2.
    const move = moves.find(({ to }) => to === "H9") ?? moves[0];
    if (rules === hextri) await new Duellist(screen).play(rules.formatMove(move));
    else {
      await screen.press(page.locator(`.hand button:has([data-tile="${move.tile}"])`));
      await screen.tap(await screen.pointOf(move));
      await screen.press(screen.button("A lépés véglegesítése"));
    }
    const movers = (table) =>
      table.game.events.flatMap(({ type, seat }) => (type === "moved" ? seat : [])).join("");
    await expect.poll(() => page.locator("game-table").evaluate(movers)).toContain("01");
  },
);

test("by keyboard and screen reader, with the aids off: a refusal, a miss, a retry and the move shown", async () => {
  const { url } = await startSite();
  const screen = await openScreen();
  const { page } = screen;
  const typist = await new Typist(screen).listen();
  const settings = { v: 1, lightTargets: false, legalRotations: false, confirm: "all" };
  await screen.store(url, { "hexroom.settings.all": JSON.stringify(settings) });
  await page.goto(`${url}/learn/tantrix?lesson=controlled-side`);
  await typist.untilHeard(/marked cell \(2,-1\)[^]*lists your moves/);

  await typist.layTile("2@2,-1/5");
  await typist.untilHeard("Refused: a forced space closes the whole straight side");
  await typist.keys("Escape");
  const elsewhere = tantrix.legalMoves(await screen.position()).find(({ r }) => r > 0);
  await typist.type(tantrix.formatMove(elsewhere));
  await typist.untilHeard("your red line has not grown");
  expect(await typist.hasFocus(screen.button("Retry"))).toBe(true);

  await typist.keys("Enter");
  await typist.untilHeard("round the corner (-1,-2)");
  await typist.activate(screen.button("Show me"));
  await typist.untilHeard(/To type it: \d+@-1,-2/);
  await typist.activate(screen.blueDot);
  await typist.untilHeard("Well found");
  await typist.keys("Enter");
  await typist.untilHeard("One tile is left in the bag");
  expect(await typist.hasFocus(page.getByRole("heading", { name: "The endgame" }))).toBe(true);
  expect([new URL(page.url()).search, await page.evaluate(() => window.pointers)]).toEqual([
    "?lesson=endgame",
    0,
  ]);
});

test("the HEX-TRI board gives no advice of its own during a lesson", async () => {
  const { url } = await startSite();
  const screen = await openScreen(PHONE);
  await screen.page.goto(`${url}/learn/hextri?lesson=moving`);
  await screen.button("Produce +2 on H3").waitFor();
  expect(await screen.page.locator(".tray .advice").innerText()).toBe(
    "Select any field to see what is on it.",
  );
  expect(await screen.page.locator(".tray .primary").count()).toBe(0);
});

test("stored progress is shown, the first lesson not done is next, and any other can be jumped to", async () => {
  const { url } = await startSite();
  const screen = await openScreen(PHONE);
  const { page } = screen;
  await screen.store(url, JSON.parse(fixture("browser-v1-lessons.json")).storage);
  await page.goto(`${url}/learn/tantrix?lesson=no-such-lesson`);
  await screen.press(screen.button("Lesson 3 of 8"));
  const completed = await page.getByRole("button", { name: /^Completed/ }).allInnerTexts();
  expect(completed).toEqual(["Matching colours", "Forced spaces", "Scoring"]);
  await screen.press(screen.button("7 The endgame"));
  await screen.untilTiles(43);
  await page.reload();
  await screen.button("Lesson 7 of 8").waitFor();
});

test.each([
  ["mouse", DESKTOP],
  ["touch", PHONE],
])("by %s, a double tap on any control of a lesson counts once", async (_, device) => {
  const { url } = await startSite();
  const screen = await openScreen(device);
  const { page } = screen;
  const hints = () => screen.button("Do it").count();
  await page.goto(`${url}/learn/hextri?lesson=mana`);
  await screen.doubleTap(screen.button("Lesson 2 of 8"));
  // This row lies over a field on which the next lesson would take a move.
  await screen.doubleTap(screen.button("1 The opening"));
  await screen.button("Lesson 1 of 8").waitFor();
  expect([(await screen.position()).opening, await page.getByRole("dialog").count()]).toEqual([null, 0]);

  await screen.doubleTap(screen.button("Show me"));
  await screen.doubleTap(screen.button("Do it"));
  await screen.doubleTap(screen.button("Continue"));
  await screen.button("Lesson 2 of 8").waitFor();
  expect(await hints()).toBe(0);

  await new Duellist(screen).play("LH3-T10");
  await screen.doubleTap(screen.button("Retry"));
  await screen.untilText("Mana pays for actions.");
  expect(await hints()).toBe(0);
});
