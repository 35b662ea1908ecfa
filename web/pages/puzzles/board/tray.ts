// The tiles that are still to be laid, and the buttons for the one that is held. Their styles are in tray.css.
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { repeat } from "lit/directives/repeat.js";
import { ArrowDownToLine, ArrowLeftRight, RotateCcw, RotateCw } from "lucide";
import { tileIcon } from "../../../games/tantrix/art/tile-art.ts";
import { describeShapes } from "../../../games/tantrix/tile-text.ts";
import { button, iconButton } from "../../../ui/button.ts";
import { icon } from "../../../ui/icon.ts";
import { placeOf } from "../arranging.ts";
import type { Gesture } from "./puzzle-gesture.ts";
import type { Scene } from "./scene.ts";

/** The tray is one tab stop, so that thirty tiles do not stand between the board and the buttons. */
function moveFocus(event: KeyboardEvent): void {
  const pieces = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>(".piece")];
  const at = pieces.indexOf(event.target as HTMLElement);
  const row = pieces.filter(({ offsetTop }) => offsetTop === pieces[0]?.offsetTop).length;
  const steps: Record<string, number> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -row,
    ArrowDown: row,
    Home: -at,
    End: pieces.length - 1 - at,
  };
  const step = steps[event.key];
  if (step === undefined) return;
  event.preventDefault();
  pieces[at + step]?.focus();
}

export interface TrayKeys {
  /** The tile that the keyboard was last on. */
  readonly focused: number;
  focus(tile: number): void;
  pickUp(tile: number): void;
}

export function tray({ tray: tiles, hinted }: Scene, gesture: Gesture, keys: TrayKeys): TemplateResult {
  const tabStop =
    tiles.find((tile) => tile === hinted?.tile) ?? tiles.find((tile) => tile >= keys.focused) ?? tiles.at(-1);
  const piece = (tile: number): TemplateResult =>
    html`<button
      class="piece ${classMap({ away: gesture.held === tile && gesture.drag !== undefined, hinted: hinted?.tile === tile })}"
      tabindex=${tile === tabStop ? 0 : -1}
      aria-label=${msg(str`Tile ${tile}: ${describeShapes(tile)}`)}
      aria-pressed=${gesture.held === tile}
      @focus=${() => keys.focus(tile)}
      @pointerdown=${(event: PointerEvent) => gesture.pressTile(event, tile)}
      @click=${(event: PointerEvent) => event.detail === 0 && !event.pointerType && keys.pickUp(tile)}
    >
      ${tileIcon(tile, gesture.spinOf(tile))}
    </button>`;
  return html`<div class="tray" role="toolbar" aria-label=${msg("Tiles to lay")} @keydown=${moveFocus}>
    ${repeat(tiles, Number, piece)}
    ${tiles.length === 0 ? html`<p class="soft">${msg("Every tile is on the table.")}</p>` : nothing}
  </div>`;
}

export function tileButtons({ laid }: Scene, gesture: Gesture): TemplateResult | typeof nothing {
  const { held, isLifted, drag } = gesture;
  if (held === undefined || drag) return nothing;
  const isLaid = placeOf(laid, held) !== undefined;
  // No sign says these two by itself, and a finger gets no tooltip.
  const swap = html`<button
    class="button worded ${isLifted ? "primary" : "quiet"}"
    aria-label=${msg("Swap with another tile")}
    aria-pressed=${isLifted}
    @click=${() => gesture.hold(held, !isLifted)}
  >
    ${icon(ArrowLeftRight)}${msg("Swap", { id: "puzzle-swap" })}
  </button>`;
  const takeBack = button(msg("Take off", { id: "puzzle-take-back" }), () => gesture.takeBack(), {
    icon: ArrowDownToLine,
    classes: "worded quiet",
  });
  return html`<div class="tile-buttons card" role="group" aria-label=${msg(str`Tile ${held}`)}>
    ${iconButton({ icon: RotateCcw, label: msg("Turn left"), press: () => gesture.turn(-1) })}
    ${iconButton({ icon: RotateCw, label: msg("Turn right"), press: () => gesture.turn(1) })}
    ${isLaid ? [swap, takeBack] : nothing}
  </div>`;
}
