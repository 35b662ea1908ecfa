import { setTimeout as pause } from "node:timers/promises";
import { boardOf } from "../../engine/hextri/board.ts";
import { hextri } from "../../engine/hextri/rules.ts";
import { distance } from "../../web/games/board/points.ts";
import { centreOf } from "../../web/games/hextri/art/geometry.ts";
import { tokensOn } from "../../web/games/hextri/art/tokens.ts";
import { colourName } from "../../web/games/hextri/text/position.ts";
import { TestGame } from "./random-games.ts";

const DOUBLE_TAP = { ms: 320, pixels: 30 };
/** By page, because a test may make several players for one. */
const lastTaps = new WeakMap();

/** Plays HEX-TRI on a page, through real input events. */
export class Duellist {
  constructor(screen) {
    this.screen = screen;
    this.page = screen.page;
  }

  /** Opens a game on this device that starts from any position. */
  async sitAt(url, position, names = hextri.colours.slice(0, position.sides.length).map(colourName)) {
    const { events, secret } = new TestGame({ rules: hextri, players: position.sides.length, seed: 1 });
    const saved = { v: 1, secret, names, events: [...events.slice(0, -1), { ...events.at(-1), position }] };
    await this.screen.store(url, { "hexroom.device-game.set-up": JSON.stringify(saved) });
    await this.page.goto(`${url}/device/set-up`);
    await this.page.locator(".board").waitFor();
    return this;
  }

  async #centreOf(field) {
    return centreOf(boardOf((await this.screen.position()).board), field);
  }

  async #tokenAt(field, kind, seat) {
    const position = await this.screen.position();
    const tokens = tokensOn(position, field).filter((token) => token.seat === (seat ?? position.toMove));
    const { x, y } = kind ? tokens.find((token) => token.kind === kind) : tokens.at(-1);
    return this.screen.inWindow({ x, y });
  }

  /** Two taps in one place are spaced out, so that they are no double tap. */
  async #tapAt(point, tap = () => this.screen.tap(point)) {
    const last = lastTaps.get(this.page);
    if (last && distance(last, point) < DOUBLE_TAP.pixels)
      await pause(Math.max(0, last.time + DOUBLE_TAP.ms - performance.now()));
    await tap();
    lastTaps.set(this.page, { ...point, time: performance.now() });
  }

  async #press(control) {
    await this.#tapAt(await this.screen.centre(control), () => this.screen.press(control));
  }

  async tapField(field) {
    await this.#tapAt(await this.screen.inWindow(await this.#centreOf(field)));
  }

  /** `doubleTap` aims at the centre of what it is given, and a field itself takes no pointer events. */
  async doubleTapField(field) {
    const point = await this.screen.inWindow(await this.#centreOf(field));
    await this.screen.doubleTap({ click: () => {}, boundingBox: () => ({ ...point, width: 0, height: 0 }) });
  }

  /** The mover's "leader" or "piece" on a field, or whatever another seat has there. */
  async tapToken(field, kind, seat) {
    await this.#tapAt(await this.#tokenAt(field, kind, seat));
  }

  async dragToken(field, kind, to) {
    await this.screen.drag(await this.#tokenAt(field, kind), await this.#centreOf(to));
  }

  /** Drags the mover's token onto another seat's on the same HEX. */
  async dragOnto(field, kind, seat) {
    const { x, y } = tokensOn(await this.screen.position(), field).findLast((token) => token.seat === seat);
    await this.screen.drag(await this.#tokenAt(field, kind), { x, y });
  }

  get reserve() {
    return this.page.locator(".reserve:enabled");
  }

  async pressButton(name) {
    await this.#press(this.page.getByRole("button", { name }));
  }

  async choose(name) {
    await this.#press(this.page.getByRole("radio", { name, exact: true }));
  }

  /** Makes a move by taps, or by a drag where one can be. The board chooses the field that pays. */
  async play(text, { drags = false } = {}) {
    const move = hextri.parseMove(text);
    const kind = move.type === "lead" || move.byLeader ? "leader" : "piece";
    await this.page.locator(".buttons:has(*), .reserve:enabled").first().waitFor({ state: "attached" });
    if (move.type === "end") return this.pressButton("End turn");
    if (move.type === "produce") {
      await this.tapToken(move.on);
      return this.pressButton(new RegExp(`^Produce .* ${move.on}$`));
    }
    if (move.type === "break") return this.pressButton(`Break crystal on ${move.on}`);
    if (move.type === "attack") {
      await this.tapToken(move.on, kind);
      await this.tapToken(move.on, undefined, move.target);
      await this.choose(`${move.stake} mana`);
      return this.#press(this.screen.button("Attack"));
    }
    if (drags && move.from) return this.dragToken(move.from, kind, move.to);
    if (drags) return this.screen.drag(await this.screen.centre(this.reserve), await this.#centreOf(move.to));
    if (move.from) await this.tapToken(move.from, kind);
    if (move.type === "enter") await this.#press(this.reserve);
    return this.tapField(move.to);
  }

  /** The tokens as they are drawn: each one's seat, kind, field and count. */
  tokens() {
    return this.page
      .locator("hextri-board .token")
      .evaluateAll((all) => all.map((g) => `${g.dataset.token} ${g.textContent.trim()}`.trim()).toSorted());
  }

  /** The mana as it is drawn, by field. */
  mana() {
    return this.page
      .locator("[data-mana]")
      .evaluateAll((all) => Object.fromEntries(all.map((g) => [g.dataset.mana, Number(g.textContent)])));
  }

  /** The prices that are shown on the board. */
  async prices() {
    return (await this.page.locator(".tag.price").allTextContents()).map((text) => text.trim()).toSorted();
  }

  /** The moves so far, in the sentences of the caption. */
  told() {
    return this.page
      .locator("move-list")
      .evaluate(({ game: { kit, names }, timeline: { moves, positions } }) =>
        moves.map((move, index) => kit.announceMove(move, names, positions[index + 1])),
      );
  }

  /** The field names that some text around the board shows and the board does not. */
  async unlabelledFields() {
    const texts = await this.page
      .locator(".caption, .field-details, .tray, .panel, .instructions .text")
      .evaluateAll((all) =>
        all.map((element) => {
          const unseen = [...element.querySelectorAll(".unseen")];
          return unseen.reduce((text, note) => text.replace(note.textContent.trim(), ""), element.innerText);
        }),
      );
    const labels = await this.page
      .locator(".board :is(.name, .named)")
      .filter({ visible: true })
      .allTextContents();
    return (texts.join(" ").match(/\b[HT]\d+/g) ?? []).filter((field) => !labels.includes(field));
  }

  /** The moves so far, in notation. */
  moves() {
    return this.page
      .locator("move-list")
      .evaluate(({ timeline }) => timeline.moves.map(({ event }) => event.move));
  }
}
