// The hand that this screen plays. Its styles are in tray.css.
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { repeat } from "lit/directives/repeat.js";
import { Check, Undo2 } from "lucide";
import { icon } from "../../../ui/icon.ts";
import type { Gesture } from "./move-gesture.ts";
import type { Scene } from "./scene.ts";
import { arrow } from "./seats.ts";
import { describeInHand } from "./spoken-text.ts";
import { tileIcon } from "../art/tile-art.ts";

/** Keeps the tiles where they were, and gives a drawn tile the place of the one that was played. */
export function arranged(hand: readonly number[], before: readonly number[]): readonly number[] {
  const drawn = hand.filter((tile) => !before.includes(tile));
  return [...before.flatMap((tile) => (hand.includes(tile) ? tile : (drawn.shift() ?? []))), ...drawn];
}

export interface TrayActions {
  confirm(): void;
  /** By the keyboard or a screen reader. */
  pickUp(tile: number): void;
}

function piece(scene: Scene, gesture: Gesture, tile: number, { pickUp }: TrayActions): TemplateResult {
  const isHeld = gesture.held === tile;
  const away = isHeld && gesture.drag !== undefined;
  const idle = scene.hand.isToMove && scene.mustPlay.size > 0 && !scene.mustPlay.has(tile);
  return html`${away ? html`<span class="hollow"></span>` : nothing}
    <button
      class="piece ${classMap({ away, idle })}"
      aria-label=${msg(str`Tile ${tile}`)}
      aria-description=${describeInHand(scene, tile)}
      aria-pressed=${isHeld}
      ?disabled=${!scene.hand.tiles.includes(tile)}
      @pointerdown=${(event: PointerEvent) => gesture.pressTile(event, tile)}
      @click=${(event: PointerEvent) => event.detail === 0 && !event.pointerType && pickUp(tile)}
    >
      ${tileIcon(tile, gesture.rotationOf(tile))}
    </button>
    ${away ? nothing : arrow(scene, tile)}`;
}

function slot(scene: Scene, gesture: Gesture, tile: number, actions: TrayActions): TemplateResult {
  if (scene.pending?.tile === tile) return html`<span class="hollow"></span>`;
  if (gesture.draft?.tile !== tile) return piece(scene, gesture, tile, actions);
  if (gesture.canConfirm) {
    const label = msg("Make the move final");
    return html`<button class="hollow" aria-label=${label} title=${label} @click=${actions.confirm}>
      <span class="dot">${icon(Check)}</span>
    </button>`;
  }
  const label = msg("Put the tile back");
  return html`<button class="hollow" aria-label=${label} title=${label} @click=${() => gesture.takeBack()}>
    ${icon(Undo2)}
  </button>`;
}

export function ownHand(
  scene: Scene,
  gesture: Gesture,
  tiles: readonly number[],
  actions: TrayActions,
): TemplateResult {
  return html`<div class="hand" role="group" aria-label=${msg("Your hand")}>
    ${repeat(tiles, Number, (tile) => html`<div class="slot">${slot(scene, gesture, tile, actions)}</div>`)}
  </div>`;
}
