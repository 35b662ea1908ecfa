import { html, svg, type TemplateResult } from "lit";
import {
  CELLS,
  cellName,
  columnOf,
  miniHex,
  rowOf,
  type MiniHexPosition,
} from "../../../engine/mini-hex/rules.ts";
import type { GameDisplay } from "../kit.ts";

const HEXAGON = "0,-11.5 10,-5.8 10,5.8 0,11.5 -10,5.8 -10,-5.8";

export const VIEW_BOX = "-16 -18 92 71";

/** The edges that each colour has to join. */
export const EDGES = svg`<path d="M-10-14H50M10 48.6H70" stroke="black" stroke-width="2" />
  <path d="M-14 2L6 38M54-3L74 33" stroke="white" stroke-width="2" />`;

const stone = (colour: string): TemplateResult => svg`<circle r="7" fill=${colour} stroke="grey" />`;

export function cellArt({ stones, colours }: MiniHexPosition, cell: number): TemplateResult {
  const colour = colours[stones[cell] ?? -1];
  return svg`<g transform="translate(${20 * columnOf(cell) + 10 * rowOf(cell)} ${17.3 * rowOf(cell)})">
    <polygon points=${HEXAGON} fill="tan" stroke="grey" />
    ${colour ? stone(colour) : svg`<text y="2" font-size="6" text-anchor="middle">${cellName(cell)}</text>`}
  </g>`;
}

export const display: GameDisplay<MiniHexPosition, object> = {
  rules: miniHex,
  title: () => "Mini Hex",
  colourName: (colour) => (colour === "black" ? "Black" : "White"),
  emblem: (colour) =>
    html`<svg class="emblem" viewBox="-8 -8 16 16" aria-hidden="true">${stone(colour)}</svg>`,
  announceMove: ({ event }, names) => `${names[event.seat]} plays ${event.move}.`,
  picture: (position) =>
    html`<svg viewBox=${VIEW_BOX} width="100%" height="100%">
      ${EDGES}${CELLS.map((cell) => cellArt(position, cell))}
    </svg>`,
  holdings: () => "",
};
