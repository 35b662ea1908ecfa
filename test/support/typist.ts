import { expect } from "vitest";
import { cellName } from "../../engine/hex.ts";
import { hextri } from "../../engine/hextri/rules.ts";
import { parseMove } from "../../engine/tantrix/notation.ts";

/** Someone who has a keyboard and a screen reader, and no pointer. */
export class Typist {
  constructor(screen) {
    this.screen = screen;
    this.page = screen.page;
  }

  /** Before the page is opened: keeps all that is announced, and counts any use of a pointer. */
  async listen() {
    await this.page.addInitScript(() => {
      Object.assign(window, { heard: [], pointers: 0 });
      addEventListener("pointerdown", () => (window.pointers += 1), true);
      new MutationObserver((changes) => {
        for (const { target, addedNodes } of changes)
          if (target.id === "announcements")
            window.heard.push(...[...addedNodes].map((node) => node.textContent));
      }).observe(document, { childList: true, subtree: true });
    });
    return this;
  }

  heard() {
    return this.page.evaluate(() => window.heard);
  }

  async untilHeard(words) {
    await expect.poll(async () => (await this.heard()).slice(-3).join("\n")).toMatch(words);
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  hasFocus(locator) {
    return locator.evaluate((element) => (element.closest("button, a") ?? element).matches(":focus"));
  }

  async tabTo(locator) {
    await locator.waitFor();
    for (let tabs = 0; tabs < 120 && !(await this.hasFocus(locator)); tabs++) await this.keys("Tab");
    expect(await this.hasFocus(locator)).toBe(true);
  }

  async activate(locator) {
    await this.tabTo(locator);
    await this.keys("Enter");
  }

  at() {
    return this.page.locator(".cursor").getAttribute("data-at");
  }

  async jumpTo(place) {
    for (let jumps = 0; jumps < 60 && (await this.at()) !== place; jumps++) await this.keys("n");
    expect(await this.at()).toBe(place);
  }

  async openMoves() {
    await this.keys("m");
    await this.page.locator("move-chooser input:focus").waitFor();
  }

  async type(move) {
    await this.openMoves();
    await this.page.keyboard.type(move);
    await this.keys("Enter");
  }

  /** Narrows the list down to the move, and takes it from there. */
  async choose(move) {
    await this.openMoves();
    await this.page.keyboard.type(move);
    await this.keys("ArrowDown");
    const focused = this.page.locator("move-chooser :focus code");
    while ((await focused.innerText()) !== move) await this.keys("ArrowDown");
    await this.keys("Enter");
  }

  async layTile(move) {
    const placement = parseMove(move);
    const tray = await this.page
      .locator(".hand .tile")
      .evaluateAll((all) => all.map(({ dataset }) => Number(dataset.tile)));
    await this.keys(String(tray.indexOf(placement.tile) + 1));
    await this.jumpTo(cellName(placement));
    await this.keys("Enter");
    for (let turns = 0; turns < 6 && (await this.screen.draft.getAttribute("data-move")) !== move; turns++)
      await this.keys("r");
    await this.keys("Enter");
  }

  /** On the board, with the field that it chooses to pay. */
  async duel(text) {
    const move = hextri.parseMove(text);
    await this.keys("b");
    if (move.type === "end") return this.keys("e");
    if (move.type === "enter") await this.keys("r");
    else if (move.type === "lead" || move.byLeader) await this.keys("l");
    else if (move.type !== "open") {
      await this.jumpTo(move.on ?? move.from);
      if (move.type === "produce" || move.type === "break")
        return this.keys(move.type === "break" ? "c" : "p");
      await this.keys("Enter");
      if ((await this.heard()).at(-1).includes("your leader on")) await this.keys("Enter");
    }
    if (move.type === "attack") return this.keys("a", "Enter");
    await this.jumpTo(move.to);
    return this.keys("Enter");
  }
}
