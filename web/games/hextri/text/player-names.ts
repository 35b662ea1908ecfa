import { html } from "lit";
import type { HextriPosition } from "../../../../engine/hextri/position.ts";
import { colourOf, emblem } from "../art/pieces.ts";
import type { Scene } from "../board/scene.ts";
import type { Names } from "./position.ts";

/** A player's emblem and name. */
export const playerLabel = (position: HextriPosition, names: Names, seat: number): unknown =>
  html`<span class="player-label"
    >${emblem(colourOf(position, seat))}<bdi class="clipped">${names[seat]}</bdi></span
  >`;

/** Renders a text with each player's emblem beside their name. The text is written with placeholders for the names. */
export function withEmblems({ position, view }: Scene, write: (names: Names) => string): unknown[] {
  return write(view.names.map((_, seat) => `<${seat}>`))
    .split(/<(\d)>/)
    .map((part, index) => (index % 2 === 0 ? part : playerLabel(position, view.names, Number(part))));
}
