import { msg } from "@lit/localize";
import { html, type LitElement, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { cellName, type Cell } from "../../../../engine/hex.ts";
import type { Camera } from "../../../games/board/camera.ts";
import { KeyboardCursor } from "../../../games/board/keyboard-cursor.ts";
import { cellAt, centreOf, spotOf } from "../../../games/tantrix/geometry.ts";
import { announce } from "../../../ui/announce.ts";
import { letterOf, pageKeys, type Shortcuts } from "../../../ui/shortcuts.ts";
import { placeOf, tileOn, turnedToFit } from "../arranging.ts";
import type { Gesture } from "./puzzle-gesture.ts";
import type { Scene } from "./scene.ts";
import { cellsOf, describeHeld, describeSpot } from "../spoken-text.ts";

const shortcuts = (): Shortcuts => ({
  title: msg("A puzzle's tiles"),
  rows: [
    [["T"], msg("Go to the tray, where the arrow keys choose a tile and Enter picks it up")],
    [["R"], msg("Turn the tile, or with Shift turn it back")],
    [["Delete"], msg("Put the tile back in the tray")],
    [["Esc"], msg("Let go of the tile")],
  ],
});

/** Drives the same gesture as a pointer does. */
export class Keyboard {
  readonly walk: KeyboardCursor;
  readonly #host: LitElement;
  readonly #gesture: Gesture;
  readonly #scene: () => Scene;

  constructor(host: LitElement, camera: Camera, gesture: Gesture, scene: () => Scene) {
    this.#host = host;
    this.#gesture = gesture;
    this.#scene = scene;
    this.walk = new KeyboardCursor(host, camera, {
      spots: () => scene().cells.map(spotOf),
      stops: () => this.#stops().map(spotOf),
      describe: (spot) => describeSpot(scene(), gesture, cellAt(spot)),
      press: (spot) => this.#press(cellAt(spot)),
    });
    host.addController(pageKeys((event) => this.#key(event), shortcuts));
  }

  /** Takes a tile from the tray to the board. */
  pickUp(tile: number): void {
    const { hinted } = this.#scene();
    this.#lift(tile);
    this.walk.enter(hinted?.tile === tile ? centreOf(hinted) : undefined);
  }

  /** The cells as buttons that are never seen, since a screen reader on a phone has no keys to walk with. */
  cellList(): TemplateResult {
    const scene = this.#scene();
    const cells = scene.cells.toSorted((a, b) => a.r - b.r || a.q - b.q);
    const button = (cell: Cell): TemplateResult =>
      html`<button tabindex="-1" @click=${() => this.#press(cell)}>
        ${describeSpot(scene, this.#gesture, cell)}
      </button>`;
    return html`<div class="unseen" role="group" aria-label=${msg("The board's cells, row by row")}>
      ${repeat(cells, cellName, button)}
    </div>`;
  }

  /** Where the held tile fits; or else the marks; or else the tiles. */
  #stops(): readonly Cell[] {
    const { laid, spaces, faults, hinted } = this.#scene();
    const { held: tile, isLifted } = this.#gesture;
    if (tile !== undefined && isLifted) {
      return spaces.filter(
        (cell) => !tileOn(laid, cell) && turnedToFit(laid, { tile, ...cell, rotation: 0 }),
      );
    }
    const marked = [...(hinted ? [hinted] : []), ...faults.flatMap(cellsOf)];
    return marked.length > 0 ? marked : laid;
  }

  #lift(tile: number): void {
    this.#gesture.hold(tile, true);
    this.#sayHeld(tile);
  }

  #sayHeld(tile: number): void {
    announce(describeHeld(tile, this.#gesture.rotationOf(tile)));
  }

  #press(cell: Cell): void {
    const { laid, isSolved } = this.#scene();
    const { held, isLifted } = this.#gesture;
    const placed = tileOn(laid, cell);
    if (isSolved) return;
    if (isLifted) {
      if (placed?.tile === held) announce(msg("You hold no tile now."));
      this.#gesture.putOn(cell);
      this.#gesture.letGo();
    } else if (placed) this.#lift(placed.tile);
    else announce(msg("Pick up a tile first, from the tray or from the board."));
  }

  #key(event: KeyboardEvent): boolean {
    const { laid, isSolved } = this.#scene();
    const gesture = this.#gesture;
    const letter = letterOf(event);
    if (isSolved) return false;
    if (letter === "t") return this.#goToTray();
    if (event.key === "Escape" && gesture.held !== undefined) {
      gesture.letGo();
      announce(msg("You hold no tile now."));
      return true;
    }
    const tile = this.#tileMeant();
    if (tile === undefined) return false;
    if (letter === "r") {
      gesture.turn(event.shiftKey ? -1 : 1, tile);
      if (!placeOf(laid, tile)) this.#sayHeld(tile);
    } else if (event.key === "Delete" || event.key === "Backspace") gesture.takeBack(tile);
    else return false;
    return true;
  }

  /** The tile that is carried, or else the one that the cursor is on. */
  #tileMeant(): number | undefined {
    const { at } = this.walk;
    return at && !this.#gesture.isLifted ? tileOn(this.#scene().laid, cellAt(at))?.tile : this.#gesture.held;
  }

  #goToTray(): true {
    const piece = this.#host.renderRoot.querySelector<HTMLElement>('.piece[tabindex="0"]');
    if (piece) piece.focus();
    else announce(msg("Every tile is on the table."));
    return true;
  }
}
