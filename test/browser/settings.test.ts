import { expect, test } from "vitest";
import { parseMove } from "../../engine/tantrix/notation.ts";
import { tableAction } from "../support/actions.ts";
import { DESKTOP, moving, PHONE, useBrowser } from "../support/browser.ts";
import { Duellist } from "../support/duellist.ts";
import { duel } from "../support/duels.ts";
import { fixture } from "../support/fixtures.ts";
import { moveWithChoice, seatMover } from "../support/scenes.ts";
import { startSite } from "../support/site.ts";

const openScreen = useBrowser();

/** Each choice is a switch's name, or a group's and an option's. */
async function choose(screen, ...choices) {
  const { page } = screen;
  await (screen.byTouch ? tableAction(screen, "Settings") : screen.press(screen.button("Settings")));
  for (const [name, option] of choices) {
    await screen.press(
      option
        ? page.getByRole("group", { name, exact: true }).getByRole("radio", { name: option })
        : page.getByRole("switch", { name }),
    );
  }
  await screen.press(screen.button("Close"));
  await page.locator("settings-dialog").waitFor({ state: "detached" });
}

const placeOf = (move) => move.split("/")[0];

test("theme, motion and patterns come before the system's, at once and after a reload", async () => {
  const { url } = await startSite();
  const screen = await openScreen({ ...moving(DESKTOP), colorScheme: "light" });
  const { page } = screen;
  const look = () =>
    page.locator("tantrix-board").evaluate(({ renderRoot }) => ({
      page: getComputedStyle(document.documentElement).backgroundColor,
      turning: getComputedStyle(renderRoot.querySelector(".laid .links")).transitionDuration,
      pattern: getComputedStyle(renderRoot.querySelector(".laid [pathLength]")).strokeOpacity,
    }));
  // A browser that has stored something under an earlier release has patterns.
  await screen.store(url, { "hexroom.level.tantrix": '{"v":1,"level":2}' });
  await page.goto(`${url}/watch/tantrix?move=5`);
  const usual = { page: "rgb(244, 239, 229)", turning: "0.24s", pattern: "0.65" };
  const changed = { page: "rgb(31, 28, 25)", turning: "0s", pattern: "0" };
  expect(await look()).toEqual(usual);
  await choose(screen, ["Theme", "Dark"], ["Motion", "Reduced"], ["Patterns", "None"]);
  expect(await look()).toEqual(changed);
  await page.reload();
  expect(await look()).toEqual(changed);

  await page.emulateMedia({ colorScheme: "dark", reducedMotion: "reduce" });
  await choose(screen, ["Theme", "Light"], ["Motion", "Full"], ["Patterns", "Fine"]);
  expect(await look()).toEqual(usual);
  await choose(screen, ["Theme", "Automatic"], ["Motion", "Automatic"], ["Patterns", "Bold"]);
  expect(await look()).toEqual({ ...changed, pattern: "1" });
});

test.each([
  ["no-preference", "none"],
  ["more", "fine"],
])(
  "a new browser whose wish for contrast is %s gets the patterns %s, also once it has stored things",
  async (contrast, patterns) => {
    const { url } = await startSite();
    const screen = await openScreen({ ...DESKTOP, contrast });
    await screen.page.goto(url);
    await screen.press(screen.way("Tantrix", "Play the computer"));
    await screen.page.locator(".board").waitFor();
    await screen.page.reload();
    await screen.page.locator(".board").waitFor();
    expect(await screen.page.locator("html").getAttribute("data-patterns")).toBe(patterns);
  },
);

test("stored settings open as they were chosen, and a value of a later release costs no other", async () => {
  const key = "hexroom.settings.all";
  const stored = JSON.parse(fixture("browser-v1-settings.json")).storage[key];
  const { url } = await startSite();
  const screen = await openScreen(DESKTOP);
  const { page } = screen;
  async function shown(item) {
    await screen.store(url, { [key]: item });
    await page.goto(`${url}/privacy`);
    await page.locator("privacy-page").waitFor();
    await screen.press(screen.button("Settings"));
    await screen.untilText("Theme");
    const checked = page.locator("settings-dialog label:has(:checked)");
    return (await checked.allInnerTexts()).map((text) => text.split("\n")[0]);
  }
  const rest = [
    "Reduced",
    "Bold",
    "Always",
    "Play forced moves for me",
    "Show where it fits",
    "Turn tiles to fit",
  ];
  expect(await shown(stored)).toEqual(["English", "Dark", ...rest]);
  expect(await shown(stored.replace("dark", "sepia"))).toEqual(["English", "Automatic", ...rest]);
});

test("the settings and the shortcuts outlast the loading of their page, and close when it is left", async () => {
  const { url, api } = await startSite();
  const game = await (await api.game()).play(2);
  const screen = await openScreen(DESKTOP);
  const { page } = screen;
  const dialogs = () => page.locator("dialog[open] h2").allInnerTexts();
  await page.goto(`${url}/privacy`);
  await page.locator("privacy-page").waitFor();
  const asked = new Promise((resolve) => page.route("**/events?*", resolve, { times: 1 }));
  await screen.navigate(`/game/${game.id}`);
  const request = await asked;
  await screen.untilText("Setting the table");
  await screen.press(screen.button("Settings"));
  await screen.press(screen.button("Keyboard shortcuts"));
  await screen.untilText("have more keys");

  await request.continue();
  await page.locator("tantrix-board").waitFor({ state: "attached" });
  expect(await dialogs()).toEqual(["Settings", "Keyboard shortcuts"]);
  await page.locator("shortcuts-dialog").getByText("have more keys").waitFor({ state: "detached" });

  await page.goBack();
  await expect.poll(dialogs).toEqual([]);
});

test("the settings stay open, and keep the focus, while the language changes around them", async () => {
  const { url } = await startSite();
  const screen = await openScreen(PHONE);
  await screen.page.goto(url);
  await screen.untilText("Play a friend");
  await screen.press(screen.button("Settings"));
  await screen.press(screen.page.getByRole("radio", { name: "magyar" }));
  await screen.untilText("Játék a gép ellen");
  await screen.page.keyboard.press("ArrowLeft");
  await screen.untilText("Play a friend");
  expect(await screen.page.getByRole("radio", { name: "English" }).isChecked()).toBe(true);
});

test("without confirming, a tile that fits one way is played as it lands, and one that fits two ways waits", async () => {
  const alone = ({ legalMoves }) =>
    legalMoves.find((move) => legalMoves.filter((other) => placeOf(other) === placeOf(move)).length === 1);
  const { screen, game, state, found, moves } = await seatMover(
    await openScreen(PHONE),
    (now) => alone(now) && moveWithChoice(now),
  );
  await choose(screen, ["Confirm moves", "If needed"]);
  await screen.dragTile(found.placement.tile, found.placement);
  await screen.blueDot.waitFor();
  await screen.page.keyboard.press("Escape");
  const move = parseMove(alone(state));
  await screen.dragTile(move.tile, move);
  await screen.untilMoves(moves + 1);
  expect((await game.events()).at(-1).move).toBe(alone(state));
});

test("when every move is to be confirmed, a HEX-TRI move waits, and can be dropped", async () => {
  const { url } = await startSite();
  const screen = await openScreen(PHONE);
  const duellist = await new Duellist(screen).sitAt(url, duel(["H5 H5", "H15"], { mana: { H5: 2 } }));
  await choose(screen, ["Confirm moves", "Always"]);
  await duellist.pressButton(/^Produce/);
  await screen.untilText("Produce mana on H5.");
  await screen.press(screen.button("Cancel"));
  await duellist.play("@T1");
  await screen.untilText("Enter a piece on T1.");
  expect(await duellist.moves()).toEqual([]);
  await screen.press(screen.button("Confirm"));
  await expect.poll(() => duellist.moves()).toEqual(["@T1/H5"]);
});

test("an only move is made for a player who asks for that, and not again once it is undone", async () => {
  const { url } = await startSite();
  const screen = await openScreen(DESKTOP);
  await screen.page.clock.install();
  // Red's leader is pinned and there is no mana, which leaves nothing but to produce.
  const duellist = await new Duellist(screen).sitAt(url, duel(["H10 H5", "H15 H10"]));
  const later = () => screen.page.clock.runFor(5000).then(() => duellist.moves());
  expect(await later()).toEqual([]);
  await choose(screen, [/^Play forced moves/]);
  expect(await later()).toEqual(["+H5"]);
  await screen.press(screen.button("Undo"));
  expect(await later()).toEqual([]);
});
