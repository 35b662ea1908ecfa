// How a side, its pieces and mana are drawn. Each is about 60 wide around 0,0, and needs no style sheet.
import { html, nothing, svg, type SVGTemplateResult, type TemplateResult } from "lit";
import { COLOURS, type Colour, type HextriPosition } from "../../../../engine/hextri/position.ts";
import { itemAt } from "../../../../engine/lists.ts";

export const colourOf = ({ colours = COLOURS }: HextriPosition, seat: number): Colour =>
  itemAt(colours, seat);

const DARK = "var(--tile)";
const LIGHT = "var(--chalk)";

/** Each colour has a shape of its own, for players who cannot tell the colours apart. */
const STYLES: Readonly<Record<Colour, { paint: string; ink: string; shape: string }>> = {
  R: { paint: "var(--red)", ink: LIGHT, shape: "M-28 0a28 28 0 1 0 56 0a28 28 0 1 0-56 0Z" },
  B: { paint: "var(--blue)", ink: LIGHT, shape: "M-19-25h38q6 0 6 6v38q0 6-6 6h-38q-6 0-6-6v-38q0-6 6-6Z" },
  Y: {
    paint: "var(--yellow)",
    ink: DARK,
    shape: "M-4-30q4-4 8 0l26 26q4 4 0 8l-26 26q-4 4-8 0l-26-26q-4-4 0-8Z",
  },
  G: { paint: "var(--green)", ink: DARK, shape: "M-26-26h52v24q0 23-26 34q-26-11-26-34Z" },
  P: {
    paint: "var(--purple)",
    ink: LIGHT,
    shape: "M-15-15a15 15 0 1 1 30 0a15 15 0 1 1 0 30a15 15 0 1 1-30 0a15 15 0 1 1 0-30Z",
  },
  O: { paint: "var(--orange)", ink: DARK, shape: "M-5-32q5-7 10 0l27 48q4 9-5 9h-54q-9 0-5-9Z" },
};

export const paintOf = (colour: Colour): string => STYLES[colour].paint;

const CROWN = "M-26 26L-32-20L-15-6L0-33L15-6L32-20L26 26Z";

/** Ordinary pieces, with their number where it is given. */
export function pieceArt(colour: Colour, count?: number): SVGTemplateResult {
  const { paint, ink, shape } = STYLES[colour];
  const number = svg`<text y="14" fill=${ink} font-size="40" font-weight="800" text-anchor="middle">${count}</text>`;
  return svg`<path d=${shape} fill=${paint} stroke="var(--piece-rim)" stroke-width="3" stroke-linejoin="round" />
    ${count === undefined ? nothing : number}`;
}

/** A crown, bearing its side's shape. */
export function leaderArt(colour: Colour): SVGTemplateResult {
  const { paint, ink, shape } = STYLES[colour];
  return svg`<g stroke-linejoin="round">
    <path d=${CROWN} stroke=${LIGHT} stroke-width="12" />
    <path d=${CROWN} fill=${paint} stroke=${DARK} stroke-width="4" />
    <path d=${shape} fill=${ink} transform="translate(0 9) scale(0.38)" />
  </g>`;
}

export const STONE_ART = svg`<circle r="26" fill="var(--stone)" />
  <circle cx="-8" cy="-9" r="8" fill=${LIGHT} opacity="0.5" />`;

export const CRYSTAL_ART = svg`<g stroke-linejoin="round">
  <path d="M-16-26H16L30-8L0 30L-30-8Z" fill=${LIGHT} stroke=${DARK} stroke-width="5" />
  <path d="M-30-8H30M-16-26L-10-8L0 30L10-8L16-26M-10-8L0-26L10-8" fill="none" stroke=${DARK} stroke-width="2.5" />
</g>`;

/** Any of these drawings, for a line of text or a button. */
export const inlineArt = (art: SVGTemplateResult): TemplateResult =>
  html`<svg class="emblem" viewBox="-34 -34 68 68" overflow="visible" aria-hidden="true">${art}</svg>`;

export const emblem = (colour: Colour): TemplateResult => inlineArt(pieceArt(colour));
