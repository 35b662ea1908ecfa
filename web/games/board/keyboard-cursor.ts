import { msg } from "@lit/localize";
import { html, nothing, svg, type LitElement, type ReactiveController, type TemplateResult } from "lit";
import { classMap, type ClassInfo } from "lit/directives/class-map.js";
import { styleMap, type StyleInfo } from "lit/directives/style-map.js";
import { announce } from "../../ui/announce.ts";
import { focused, lastKeyedOn } from "../../ui/focus.ts";
import { letterOf, pageKeys, type Shortcuts } from "../../ui/shortcuts.ts";
import type { Camera } from "./camera.ts";
import { nearestTo, type Point } from "./points.ts";
import { nextOf, stepFrom, type Heading, type CursorStop } from "./cursor-steps.ts";
import { world } from "./viewport.ts";

export type { CursorStop };

/** A board as the keyboard meets it. */
export interface CursorSurface {
  /** Every place that can be stood on. */
  spots(): readonly CursorStop[];
  /** The places that matter just now, such as those where what is held may go. N jumps from one to the next. */
  stops(): readonly CursorStop[];
  /** All that a sighted player would see there. */
  describe(spot: CursorStop): string;
  /** Enter or Space was pressed there. */
  press(spot: CursorStop): void;
}

const HEADINGS = new Map<string, Heading>([
  ["ArrowLeft", "left"],
  ["ArrowRight", "right"],
  ["ArrowUp", "up"],
  ["ArrowDown", "down"],
]);
const ZOOM_STEP = 1.3;

const shortcuts = (): Shortcuts => ({
  title: msg("On the board"),
  rows: [
    [["B"], msg("Go to the board")],
    [["←", "↑", "→", "↓"], msg("Walk from one place to the next")],
    [["N"], msg("Jump to the next place that matters, or with Shift to the one before")],
    [["Enter"], msg("Pick up, put down or confirm there")],
    [["+", "−"], msg("Zoom in and out")],
  ],
});

/** Walks a board with the keyboard, and says each place. Render `board` with `cursor` among its layers, and `attach` its `svg`. */
export class KeyboardCursor implements ReactiveController {
  readonly #host: LitElement;
  readonly #camera: Camera;
  readonly #ground: CursorSurface;
  #board: SVGSVGElement | undefined;
  #point: Point = { x: 0, y: 0 };
  #column = 0;
  /** A click gives the board the focus too, and must leave the arrow keys to the replay. */
  #isWalking = false;
  #isTaking = false;
  /** At first, the link that led to this page. */
  #rescuedFrom = lastKeyedOn();

  constructor(host: LitElement, camera: Camera, ground: CursorSurface) {
    this.#host = host;
    this.#camera = camera;
    this.#ground = ground;
    host.addController(this);
    host.addController(pageKeys((event) => this.#pageKey(event), shortcuts));
  }

  /** Where the cursor is, while the keyboard is on the board. */
  get at(): CursorStop | undefined {
    return this.#isWalking ? nearestTo(this.#point, this.#ground.spots(), (spot) => spot) : undefined;
  }

  attach(board: SVGSVGElement): void {
    this.#board = board;
    board.addEventListener("keydown", (event) => this.#key(event) && event.preventDefault());
    board.addEventListener("pointerdown", () => this.#walking(false));
    // On the root, since a focus listener on an SVG element is a tab stop of its own in some browsers.
    this.#host.renderRoot.addEventListener("focusin", ({ target }) => this.#focused(target as Element));
    this.#host.renderRoot.addEventListener("focusout", () => this.#walking(false));
  }

  /** Brings the keyboard to the board, to a place if one is given, and says where it is. */
  enter(spot?: Point): void {
    if (spot) this.#standOn(spot);
    this.resume();
    this.#arrive();
  }

  /** The mark on the place that is stood on. Its styles are in viewport.css. */
  cursor(outline: (spot: CursorStop) => { readonly d: string; readonly transform?: string }): unknown {
    const { at } = this;
    if (!at) return nothing;
    const { d, transform } = outline(at);
    return svg`<g class="cursor" data-at=${at.name} transform=${transform ?? nothing}><path d=${d} /><path d=${d} /></g>`;
  }

  /** The `svg` that is walked on. Its role makes a screen reader pass the arrow keys on. */
  board(
    layers: unknown,
    press: (down: PointerEvent) => void,
    { classes = {}, style = {} }: { classes?: ClassInfo; style?: StyleInfo } = {},
  ): TemplateResult {
    return html`<svg
        class="board ${classMap(classes)}"
        role="application"
        tabindex="0"
        aria-label=${msg("Board")}
        aria-describedby="walk-help"
        style=${styleMap(style)}
        @pointerdown=${press}
      >
        ${world(this.#camera, layers)}
      </svg>
      <p id="walk-help" hidden>
        ${msg("Press B, and the arrow keys walk the board. Enter acts. The question mark lists all keys.")}
      </p>`;
  }

  /** Takes the focus without a word. The cursor is shown unless `isWalking` is false. */
  resume(isWalking = true): void {
    this.#isTaking = true;
    this.#board?.focus();
    this.#isTaking = false;
    this.#walking(isWalking);
  }

  /** For a player who has just sat down. On the board a screen reader passes the letter keys on. */
  greet(): void {
    if (!focused()) this.resume(lastKeyedOn() !== undefined);
  }

  /** Puts the cursor on what a button has just shown. Someone who pressed that by key is taken there. */
  lead(spot: Point | undefined): void {
    if (spot) this.#standOn(spot);
    if (lastKeyedOn()) this.resume();
  }

  /** A button that has done its work may be gone, and the keyboard must not be left nowhere. */
  hostUpdated(): void {
    const control = lastKeyedOn();
    if (!control || control === this.#rescuedFrom) return;
    const isSpent = control.getRootNode() === this.#host.renderRoot && control.matches(":disabled");
    if (
      !isSpent &&
      control.isConnected &&
      !control.closest("dialog:not([open], :popover-open), [popover]:not(:popover-open)")
    )
      return;
    this.#rescuedFrom = control;
    if ((focused() ?? control) === control) this.resume();
  }

  #focused(target: Element): void {
    if (target !== this.#board || this.#isTaking || !target.matches(":focus-visible")) return;
    this.#isWalking = true;
    this.#arrive();
  }

  #walking(isWalking: boolean): void {
    if (isWalking === this.#isWalking) return;
    this.#isWalking = isWalking;
    // The focus may leave in the middle of a render.
    queueMicrotask(() => this.#host.requestUpdate());
  }

  #standOn({ x, y }: Point, column = x): void {
    this.#point = { x, y };
    this.#column = column;
  }

  #arrive(): void {
    const { at } = this;
    if (!at) return;
    announce(this.#ground.describe(at));
    this.#camera.reveal(at);
    this.#host.requestUpdate();
  }

  #key(event: KeyboardEvent): boolean {
    const { at } = this;
    if (!at || event.ctrlKey || event.metaKey || event.altKey) return false;
    const heading = HEADINGS.get(event.key);
    if (heading) {
      const isUpright = heading === "up" || heading === "down";
      const next = stepFrom(this.#ground.spots(), at, heading, this.#column);
      this.#go(next, msg("The edge of the board."), isUpright ? this.#column : undefined);
    } else if (event.key.toLowerCase() === "n") {
      this.#go(
        nextOf(this.#ground.stops(), at, event.shiftKey ? -1 : 1),
        msg("There is nowhere to jump to."),
      );
    } else if (event.key === "Enter" || event.key === " ") {
      // A key that is held down must not lay a tile and confirm it too.
      if (!event.repeat) this.#ground.press(at);
    } else return false;
    return true;
  }

  #go(spot: CursorStop | undefined, otherwise: string, column?: number): void {
    if (!spot) return announce(otherwise);
    this.#standOn(spot, column);
    this.#arrive();
  }

  #pageKey(event: KeyboardEvent): boolean {
    const letter = letterOf(event);
    if (letter === "b") this.enter();
    else if (letter === "+" || letter === "=") this.#camera.zoomBy(ZOOM_STEP, this.at);
    else if (letter === "-") this.#camera.zoomBy(1 / ZOOM_STEP, this.at);
    else return false;
    return true;
  }
}
