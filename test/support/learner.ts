import { expect } from "vitest";
import { hextri } from "../../engine/hextri/rules.ts";
import { parseMove } from "../../engine/tantrix/notation.ts";
import { Duellist } from "./duellist.ts";

/** The moves that are asked for, lesson by lesson. A move with `!` is one that is to be refused. */
export const ASKED = {
  tantrix: [
    ["11@2,0", "34@0,-1"],
    ["4@1,0"],
    ["56@1,0", "8@-2,2", "31@-1,2"],
    ["!25@0,-1", "21@3,-1"],
    ["!30@1,1", "24@2,-2"],
    ["!8@2,-1", "2@-1,-2"],
    ["47@4,-2", "7@2,3"],
    ["11@1,1"],
  ],
  hextri: [
    ["L@H9"],
    ["+H3", "@T9"],
    ["H3-T10", "T10-H4"],
    ["T10-H4", "T14-H4"],
    ["H4xb3"],
    ["*H3", "T10-H4", "T14-H4"],
    ["LH3-H4", "LH4xb3"],
    ["H6-T18"],
  ],
};

/** Someone who takes the lessons by taps, and reads Hungarian. */
export class Learner {
  constructor(screen) {
    this.screen = screen;
    this.page = screen.page;
  }

  text() {
    return this.page.locator(".instructions .text").innerText();
  }

  /** Makes a move, and waits for the next instruction. */
  async make(game, move) {
    const before = await this.text();
    await (game === "tantrix" ? this.#lay(move) : this.#duel(move));
    await expect.poll(() => this.text()).not.toBe(before);
  }

  /** The tile lies as it lands. */
  async #lay(move) {
    const { screen, page } = this;
    const placement = parseMove(`${move.replace("!", "")}/0`);
    await screen.press(page.locator(`.hand button:has([data-tile="${placement.tile}"])`));
    await screen.tap(await screen.pointOf(placement));
    if (!move.startsWith("!")) await screen.press(screen.button("A lépés véglegesítése"));
  }

  async #duel(text) {
    const duellist = new Duellist(this.screen);
    const move = hextri.parseMove(text);
    if (move.type === "produce") return duellist.pressButton(/^Termelés/);
    if (move.type === "break") return duellist.pressButton(/^Kristálytörés/);
    if (move.type !== "attack") return duellist.play(text);
    await duellist.tapToken(move.on, move.byLeader ? "leader" : "piece");
    await duellist.pressButton("Támadás…");
    await duellist.choose(`${move.stake} Mana`);
    return duellist.pressButton(/^Támadás$/);
  }
}
