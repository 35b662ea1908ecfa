import { describe, expect, test } from "vitest";
import { boxesOf } from "../support/boxes.ts";
import { DESKTOP, moving, PHONE, useBrowser } from "../support/browser.ts";
import { Duellist } from "../support/duellist.ts";
import { CROWD, duel } from "../support/duels.ts";
import { startSite } from "../support/site.ts";
import { setSettings } from "../support/tour.ts";

const openScreen = useBrowser();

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
    expect(await page.locator(".caption").innerText()).toContain(`3 against 0 + a roll of ${roll.trim()}.`);
  });

  test("a 0 that fells both leaders is shown as the win that it is", async () => {
    const player = await sitAt(duel(["H10 H1", "H10 H11"], { mana: { H1: 3 } }));
    await player.dragOnto("H10", "leader", 1);
    expect(await player.page.locator(".odds li").nth(1).innerText()).toContain("Both fall. You win!");
  });

  test("the second half of a double tap does not play the next player's turn", async () => {
    const { screen, page } = await sitAt(duel(["H5", "H15"]), moving(device));
    const produce = page.getByRole("button", { name: /Produce/ });
    await produce.hover();
    // With the page's animations stopped, the moment after a move lasts for as long as the test needs.
    await screen.devtools("Animation.setPlaybackRate", { playbackRate: 0 });
    const point = await screen.centre(produce);
    await screen.tap(point);
    await screen.untilText("Blue's turn");
    await screen.tap(point);
    expect(await screen.status()).toContain("Blue's turn");
    await screen.devtools("Animation.setPlaybackRate", { playbackRate: 1 });
    await screen.press(produce);
    await screen.untilText("Red's turn");
  });

  test("with six sides on one HEX, every token is drawn, can be asked about and can be attacked", async () => {
    const player = await sitAt(CROWD);
    const { page, screen } = player;
    expect((await player.tokens()).filter((token) => token.includes("H19"))).toHaveLength(7);
    await player.tapToken("H19", "piece");
    await screen.untilText("blocked: Red 2, Blue's leader + 1, Yellow 1, Green 3, Purple 1, Orange 1");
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
