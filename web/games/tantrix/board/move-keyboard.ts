import { msg } from "@lit/localize";
import type { LitElement, ReactiveController } from "lit";
import { sameCell, type Cell } from "../../../../engine/hex.ts";
import { layoutOf } from "../../../../engine/tantrix/layout.ts";
import { settings } from "../../../data/storage/settings.ts";
import { announce } from "../../../ui/announce.ts";
import { isOnControl, letterOf, pageKeys, type Shortcuts } from "../../../ui/shortcuts.ts";
import type { Camera } from "../../board/camera.ts";
import { KeyboardCursor } from "../../board/keyboard-cursor.ts";
import { isInPlay } from "../../kit.ts";
import { cellAt, centreOf, nearest, spotOf } from "../geometry.ts";
import type { Gesture } from "./move-gesture.ts";
import type { Scene } from "./scene.ts";
import { describeForced, describeGesture, describeHand, describeScores, describeSpot } from "./spoken-text.ts";
import { explainRule } from "../text.ts";

/** What the keyboard needs of the board element. */
export interface Table {
  scene(): Scene;
  /** The player's tiles, in the order shown. */
  tray(): readonly number[];
  confirm(): void;
  /** A cell was pressed with nothing held. */
  inspect(cell: Cell): void;
}

const shortcuts = (): Shortcuts => ({
  title: msg("Tantrix"),
  rows: [
    [["1", "…", "6"], msg("Pick up a tile of your hand")],
    [["R"], msg("Turn the tile")],
    [["Enter"], msg("Make the move final")],
    [["Esc"], msg("Put the tile back")],
    [["H"], msg("Hear your hand")],
    [["S"], msg("Hear the scores")],
  ],
});

/** Drives the same gesture as a pointer does, and tells a screen reader what comes of it. */
export class Keyboard implements ReactiveController {
  readonly walk: KeyboardCursor;
  readonly #gesture: Gesture;
  readonly #table: Table;
  #said: string | undefined;
  #view: Scene["view"] | undefined;

  constructor(host: LitElement, camera: Camera, gesture: Gesture, table: Table) {
    this.#gesture = gesture;
    this.#table = table;
    this.walk = new KeyboardCursor(host, camera, {
      spots: () => [...table.scene().board, ...this.#spaces].map(spotOf),
      stops: () => this.#stops.map(spotOf),
      describe: (spot) => describeSpot(table.scene(), gesture, cellAt(spot)),
      press: (spot) => this.#press(cellAt(spot)),
    });
    host.addController(this);
    host.addController(pageKeys((event) => this.#key(event), shortcuts));
  }

  /** Picks a tile up and goes to the nearest cell where it fits. One that is held already is turned. */
  pickUp(tile: number): void {
    const gesture = this.#gesture;
    gesture.byFinger = false;
    gesture.tapTile(tile);
    this.#tell();
    if (gesture.draft) return;
    const cell = settings().lightTargets
      ? nearest(gesture.targets, this.walk.at ?? { x: 0, y: 0 })
      : undefined;
    this.walk.enter(cell && centreOf(cell));
  }

  hostUpdated(): void {
    const scene = this.#table.scene();
    const { view, hand } = scene;
    const { draft, drag } = this.#gesture;
    if (!drag) this.#tell();
    if (view.hint !== this.#view?.hint && view.hint && draft && !view.isStudied)
      this.walk.lead(centreOf(draft));
    const isDue =
      view.position !== this.#view?.position && isInPlay(view) && hand.isToMove && hand.tiles.length > 0;
    if (isDue && scene.mustPlay.size > 0) announce(describeForced(scene));
    this.#view = view;
  }

  #tell(): void {
    const words = describeGesture(this.#table.scene(), this.#gesture);
    if (words && words !== this.#said) announce(words);
    this.#said = words;
  }

  get #spaces(): Cell[] {
    return [...layoutOf(this.#table.scene().board).spaces.values()];
  }

  get #stops(): readonly Cell[] {
    const { held, targets } = this.#gesture;
    const { dots, recent, spotlight } = this.#table.scene();
    if (held === undefined) return [...dots, ...recent, ...spotlight];
    return settings().lightTargets ? [...targets, ...spotlight] : this.#spaces;
  }

  #press(cell: Cell): void {
    const { held, draft, refused } = this.#gesture;
    const isOnDraft = draft && sameCell(draft, cell);
    if (isOnDraft && refused) return announce(explainRule(refused.rule.code) ?? "");
    if (isOnDraft) return this.#table.confirm();
    // A stray press does not cost a tile its place.
    if (draft && !this.#spaces.some((space) => sameCell(space, cell)))
      return announce(explainRule("cell-occupied") ?? "");
    if (held !== undefined) return this.#gesture.layOn(cell);
    this.#table.inspect(cell);
    if (this.#table.scene().hand.tiles.length > 0)
      announce(msg("Pick up a tile first, with 1 to 6 or from your hand."));
  }

  #key(event: KeyboardEvent): boolean {
    const scene = this.#table.scene();
    const { seat } = scene.view;
    const letter = letterOf(event);
    const tile = this.#table.tray()[Number(letter) - 1];
    if (tile !== undefined && scene.hand.tiles.includes(tile)) this.pickUp(tile);
    else if (letter === "s") announce(describeScores(scene).join(" "));
    else if (letter === "h" && seat !== undefined)
      announce(describeHand(scene, seat, this.#table.tray()).join(" "));
    else return this.#keyForHeld(event);
    return true;
  }

  #keyForHeld(event: KeyboardEvent): boolean {
    if (this.#gesture.held === undefined) return false;
    if (event.key === "Escape") {
      this.#gesture.takeBack();
      announce(msg("The tile is back in your hand."));
    } else if (letterOf(event) === "r") this.#gesture.turn();
    else if (event.key === "Enter" && !isOnControl(event)) this.#table.confirm();
    else return false;
    return true;
  }
}
