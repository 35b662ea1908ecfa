import { describe, expect, test } from "vitest";
import { boxesOf } from "../support/boxes.ts";
import { DESKTOP, moving, PHONE, useBrowser } from "../support/browser.ts";
import { Duellist } from "../support/duellist.ts";
import { after, CROWD, duel } from "../support/duels.ts";
import { startSite } from "../support/site.ts";
import { setSettings } from "../support/tour.ts";

const openScreen = useBrowser();

/** The leader and a piece can each attack either of two opponents, and either of two fields can pay. */
const BATTLE = duel(["H10 H10 T19 H1 H3", "H19 H10 H10", "H17 H10"], { mana: { H1: 3, H3: 4 } });

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

describe.each([
  ["mouse", DESKTOP],
  ["touch", PHONE],
])("by %s", (_, device) => {
  async function sitAt(position, screen = device) {
    const { url } = await startSite();
    return new Duellist(await openScreen(screen)).sitAt(url, position);
  }
  const untilMade = (player, ...moves) => expect.poll(() => player.moves()).toEqual(moves);

  test("the first player looks at each opening before picking one", async () => {
    const player = await sitAt(duel(["", ""], { opening: null }));
    const lit = () => player.page.locator(".lit").count();
    expect(await lit()).toBe(6);
    await player.choose("Rim TRI");
    expect(await lit()).toBe(18);
    await player.tapField("H10");
    await player.screen.untilText("A leader starts on a rim TRI, or on a HEX of value 1 or 2.");
    await player.choose("Value 2");
    await player.tapField("H1");
    await player.screen.untilText("It brings 1 mana.");
    await player.tapField("H1");
    await untilMade(player, "L@H1");
    await player.tapField("H15");
    await player.screen.untilText("Everyone opens the way the first player did.");
  });

  test("a selection shows its prices and the field that pays, which a tap changes", async () => {
    const player = await sitAt(duel(["H5 H5 H12", "H17"], { mana: { H5: 9, H12: 4 } }));
    await player.tapToken("H5", "leader");
    expect(await player.prices()).toEqual([...Array(6).fill("free"), ...Array(6).fill("−1")]);
    await player.choose("Piece");
    expect(await player.prices()).toEqual(Array(6).fill("−1"));
    expect(await player.page.locator(".tag.pays").textContent()).toContain("4 → 3");
    await player.pressButton(/H12 pays/);
    expect(await player.page.locator(".tag.pays").textContent()).toContain("9 → 8");
    await player.tapField("T19");
    await untilMade(player, "H5-T19/H5");
  });

  test("a move that waits to be confirmed still shows the field that pays, which a tap changes", async () => {
    const player = await sitAt(duel(["H5 H5 H12", "H17"], { mana: { H5: 9, H12: 4 } }));
    await setSettings(player.screen, { confirm: "all" });
    await player.tapToken("H5", "piece");
    await player.tapField("T19");
    await player.screen.button("Confirm").waitFor();
    await player.pressButton(/H12 pays/);
    expect(await player.page.locator(".tag.pays").textContent()).toContain("9 → 8");
    await player.pressButton("Confirm");
    await untilMade(player, "H5-T19/H5");
  });

  test("a tap that slips picks a piece up and does not move it", async () => {
    const player = await sitAt(duel(["H10", "H19"]));
    const { x, y } = await player.screen.centre(player.page.locator('[data-token="0 leader H10"]'));
    await player.screen.swipe({ x, y }, { x, y: y + 18 });
    await expect.poll(() => player.prices()).toHaveLength(6);
    expect(await player.moves()).toEqual([]);
  });

  test("a drop that breaks a rule says which, and makes no move", async () => {
    const player = await sitAt(duel(["H5 H5 H10 T9", "H17 H10"], { mana: { H5: 1 } }));
    for (const [from, to, reason] of [
      ["H10", "T24", "Your last piece on a blocked HEX is pinned"],
      ["H5", "T9", "A TRI holds only one piece."],
      ["T9", "H11", "A step goes from a HEX to a TRI on its side"],
    ]) {
      await player.dragToken(from, "piece", to);
      await player.screen.untilText(reason);
      expect(await player.page.locator(".at-fault").count()).toBe(1);
      await player.page.keyboard.press("Escape");
    }
    expect(await player.moves()).toEqual([]);
  });

  test("a step that would expose the leader is marked before it is made, and the leader after", async () => {
    const player = await sitAt(duel(["H1", "H2"], { mana: { H2: 1 } }));
    await player.tapToken("H1", "leader");
    expect(await player.page.locator(".tag .danger").count()).toBe(2);
    await player.tapField("T1");
    await player.page.locator('[data-token="0 leader T1"] .danger').waitFor();
    await player.screen.untilText("Blue's turn");
    await player.play("LH2-T5-H1");
    await player.screen.untilText("Blue wins");
  });

  test("the battle panel gives the sums and true odds, and the result waits for the die", async () => {
    const player = await sitAt(
      duel(["H10 H10 T19 H1", "H19 H10 H10", "H17 H10"], { mana: { H1: 2 } }),
      moving(device),
    );
    const { page, screen } = player;
    const untilShown = (part, text) =>
      expect
        .poll(async () => (await page.locator(part).allInnerTexts()).join().replaceAll(/\s+/g, " "))
        .toBe(text);
    await player.tapToken("H10", "piece");
    await player.pressButton("Attack…");
    await player.choose("Blue");
    await untilShown(".sum b", "3,1 + die");
    await untilShown(".odds li > b", "25%,25%,50%");
    expect(await page.getByRole("radio", { name: "3 mana" }).isDisabled()).toBe(true);
    await player.choose("Yellow");
    await untilShown(".odds li > b", "50%,25%,25%");
    await player.choose("Leader");
    await untilShown(".odds li > b", "75%,25%,0%");
    await screen.untilText("Both fall. You lose your leader!");
    await player.choose("1 mana");
    await untilShown(".sum b", "3,0 + die");
    await page.keyboard.press("Escape");
    await page.locator(".panel").waitFor({ state: "detached" });
    await player.tapToken("H10", undefined, 2);
    await player.choose("1 mana");

    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await screen.press(screen.button("Attack"));
    await page.locator(".thrown .rolling").waitFor();
    expect([await player.moves(), await screen.status()]).toEqual([
      [],
      expect.stringContaining("Red's turn"),
    ]);
    await page.clock.resume();
    await untilMade(player, "LH10xc1/H1");
    const roll = await page.locator(".thrown").textContent();
    expect(await page.locator(".caption").textContent()).toContain(`3 against 0 + a roll of ${roll.trim()}.`);
  });

  test("a 0 that fells both leaders is shown as the win that it is", async () => {
    const player = await sitAt(duel(["H10 H1", "H10 H11"], { mana: { H1: 3 } }));
    await player.dragOnto("H10", "leader", 1);
    expect(await player.page.locator(".odds li").nth(1).innerText()).toContain("Both fall. You win!");
  });

  test("a double tap on a button makes one move, and does not play the next player's turn", async () => {
    const player = await sitAt(duel(["H5 H5", "H15"], { mana: { H5: 9, H15: 1 } }));
    const { screen, page } = player;
    const doubleTap = (name) => screen.doubleTap(page.getByRole("button", { name }));
    await doubleTap(/^Produce/);
    await untilMade(player, "+H5");
    await player.pressButton(/^Produce/);
    await doubleTap(/Break crystal/);
    await doubleTap(/Reserve/);
    await player.tapField("T1");
    await doubleTap("End turn");
    await screen.untilText("Blue's turn");
    await untilMade(player, "+H5", "+H15", "*H5", "@T1", "end");
  });

  test("a double tap on a field counts once, although the first tap has made that field a target", async () => {
    const player = await sitAt(duel(["", ""], { opening: null }));
    const { screen, page } = player;
    await player.doubleTapField("H1");
    await screen.untilText("It brings 1 mana.");
    expect(await player.moves()).toEqual([]);
    await player.doubleTapField("H19");
    await untilMade(player, "L@H19");
    expect(await page.getByRole("alert").count()).toBe(0);
  });

  test("a double tap neither goes into the battle panel nor through it", async () => {
    const player = await sitAt(BATTLE);
    const { screen, page } = player;
    const panel = page.locator(".panel");
    await player.tapToken("H10", "piece");
    await screen.doubleTap(screen.button("Attack…"));
    await screen.doubleTap(panel.getByRole("button", { name: /H1 pays/ }));
    // That button is meant to be pressed repeatedly, so it has gone to the other field and back.
    await panel.getByRole("button", { name: /H1 pays/ }).waitFor();
    await screen.doubleTap(screen.button("Cancel"));
    expect([await panel.count(), await player.moves()]).toEqual([0, []]);
    await player.pressButton("Attack…");
    await screen.doubleTap(screen.button("Attack"));
    await screen.untilText("Blue's turn");
    expect([await page.getByRole("dialog").count(), (await player.moves()).length]).toEqual([0, 1]);
  });

  test("with six sides on one HEX, every token is drawn, can be asked about and can be attacked", async () => {
    const player = await sitAt(CROWD);
    const { page, screen } = player;
    expect((await player.tokens()).filter((token) => token.includes("H19"))).toHaveLength(7);
    await player.tapToken("H19", "piece");
    await screen.untilText("blocked: Red ×2, Blue's leader + 1, Yellow ×1, Green ×3, Purple ×1, Orange ×1");
    await player.tapToken("H19", undefined, 5);
    expect(await page.getByRole("radio", { name: "Orange" }).isChecked()).toBe(true);
    const boxes = await boxesOf(page.locator(".panel :is(button, input)"));
    expect(boxes.length).toBeGreaterThan(4);
    const { width, height } = device.viewport;
    expect(
      boxes.filter((box) => Math.min(box.width, box.height) < 44 || box.right > width || box.bottom > height),
    ).toEqual([]);
  });
});

const SIZES = [
  [1440, 900],
  [844, 390],
  [390, 844],
  [360, 560],
  [320, 568],
];

test.each(["en", "hu"])(
  "in %s every control fits, and Attack lies over neither Resign nor what opened it",
  async (language) => {
    const { url } = await startSite();
    const screen = await openScreen({ ...DESKTOP, locale: language });
    const { page } = screen;
    const player = new Duellist(screen);

    /** The controls that are off the screen, too small, or narrower than their label. */
    async function misfits(within) {
      const controls = page.locator(within).locator("button, label");
      const { width, height } = page.viewportSize();
      const outside = (await boxesOf(controls)).filter(
        (box) =>
          box.left < 0 || box.right > width || box.bottom > height || Math.min(box.width, box.height) < 44,
      );
      const squeezed = await controls.evaluateAll((all) =>
        all
          .filter((control) => control.scrollWidth > control.clientWidth + 1)
          .map((control) => control.innerText),
      );
      return [...outside.map(({ name }) => name), ...squeezed];
    }
    async function atEachSize(position, check) {
      await player.sitAt(url, position);
      for (const [width, height] of SIZES) {
        await page.setViewportSize({ width, height });
        expect(await misfits(".tray"), `${width}x${height}`).toEqual([]);
        await check?.(`${width}x${height}`);
        await page.keyboard.press("Escape");
      }
    }

    await atEachSize(duel(["", ""], { opening: null }));
    await atEachSize(duel(["H5 H5 H12", "H17"], { mana: { H5: 11, H12: 4 } }), async (size) => {
      await player.tapToken("H5", "piece");
      expect([await misfits(".tray"), await player.unlabelledFields()], size).toEqual([[], []]);
    });
    for (const position of [BATTLE, after({ ...BATTLE, mana: { H1: 9 } }, "*H1", "@T2")]) {
      await atEachSize(position, async (size) => {
        await player.tapToken("H10", "piece");
        expect(await misfits(".tray"), size).toEqual([]);
        const opener = page.locator(".open-battle");
        const avoided = await boxesOf(opener.or(page.locator(".board")));
        await opener.click();
        expect(await misfits(".panel footer"), size).toEqual([]);
        const [attack] = await boxesOf(page.locator(".panel .primary"));
        const [panel] = await boxesOf(page.locator(".panel"));
        const tableActions = await boxesOf(page.locator(".actions .button"));
        expect(tableActions.length).toBeGreaterThan(0);
        expect(
          avoided.filter((box) => overlap(box, attack)),
          size,
        ).toEqual([]);
        expect(
          tableActions.filter((box) => overlap(box, panel)),
          size,
        ).toEqual([]);
        await page.keyboard.press("Escape");
      });
    }
  },
);

test("on the smallest phone, six names stay whole beside their clocks", async () => {
  const { api } = await startSite();
  const game = await api.game({
    game: "hextri",
    players: 6,
    clock: { kind: "fischer", initialSeconds: 600, incrementSeconds: 0 },
  });
  const screen = await openScreen({ ...PHONE, viewport: { width: 320, height: 568 } });
  await screen.open(game, game.players[0]);
  await expect.poll(() => screen.page.locator(".player").getByRole("timer").count()).toBe(6);
  const shown = await screen.page
    .locator(".player-name")
    .evaluateAll((all) =>
      all.filter((name) => name.scrollWidth <= name.clientWidth).map((name) => name.innerText),
    );
  expect(shown).toEqual(game.players.map(({ name }) => name));
});
