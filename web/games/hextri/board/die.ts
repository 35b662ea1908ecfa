import { html, nothing, type LitElement, type ReactiveController, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { styleMap } from "lit/directives/style-map.js";
import { DIE } from "../../../../engine/hextri/battle.ts";
import type { HextriPosition } from "../../../../engine/hextri/position.ts";
import type { PlayedMove } from "../../../../engine/match/timeline.ts";
import { prefersReducedMotion } from "../../../ui/motion.ts";
import type { Camera } from "../../board/camera.ts";
import type { BoardView } from "../../kit.ts";
import { centreOf } from "../art/geometry.ts";
import { moveOf } from "../text/moves.ts";
import type { Scene } from "./scene.ts";

export const ROLL_MS = 620;

/** A four-sided die that shows a face. Without one it runs through them all. Its styles are in die.css. */
export const die = (face: number | undefined): TemplateResult =>
  html`<span class="die ${face === undefined ? "rolling" : ""}" aria-hidden="true">
    <svg viewBox="-34 -40 68 64"><path d="M0-36L31 19H-31Z" /></svg>
    ${(face === undefined ? DIE : [face]).map((number) => html`<b style=${styleMap({ "--face": number })}>${number}</b>`)}
  </span>`;

type View = BoardView<HextriPosition>;

/** The move that leads from one view to the next, if the board has gone forward by exactly one. */
export function moveBetween(before: View | undefined, after: View): PlayedMove<HextriPosition> | undefined {
  const last = after.recent.at(-1);
  return last && JSON.stringify(last.before) === JSON.stringify(before?.position) ? last : undefined;
}

/** Times a battle's die. A replay steps straight to the result, so this holds the result back while the die rolls. */
export class DieRoll implements ReactiveController {
  /** What the board shows. While the die rolls, that is the position before the attack. */
  view: View | undefined;
  /** The battle whose die has just landed. */
  landed: PlayedMove<HextriPosition> | undefined;
  readonly #host: LitElement;
  #latest: View | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  setView(view: View): void {
    const before = this.#latest;
    this.#latest = view;
    if (view.position === before?.position) {
      if (this.#timer === undefined) this.view = view;
      return;
    }
    const played = moveBetween(before, view);
    if (!before || played?.event.chance === undefined || prefersReducedMotion()) return this.#show(undefined);
    if (before.pendingMove) return this.#show(played);
    clearTimeout(this.#timer);
    this.view = { ...before, pendingMove: played.event.move };
    this.landed = undefined;
    this.#timer = setTimeout(() => this.#show(played), ROLL_MS);
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }

  #show(landed: PlayedMove<HextriPosition> | undefined): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.view = this.#latest;
    this.landed = landed;
    this.#host.requestUpdate();
  }
}

/** The rolling or landed die, above the HEX of the battle. */
export function thrownDie(scene: Scene, landed: PlayedMove | undefined, camera: Camera): unknown {
  const isRolling = scene.pending?.type === "attack";
  const attack = isRolling ? scene.pending : landed && moveOf(landed);
  if (attack?.type !== "attack") return nothing;
  const { x, y } = camera.toView(centreOf(scene.board, attack.on));
  const face = isRolling ? undefined : landed?.event.chance;
  const style = styleMap({ left: `${x}px`, top: `${y - 0.4 * camera.cellPx}px` });
  return keyed(face, html`<div class="thrown" style=${style}>${die(face)}</div>`);
}
