// What is drawn over a position: the last moves, and what a selection can do. Styles are in board-art.css.
import { msg } from "@lit/localize";
import { nothing, svg, type SVGTemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { boardOf, isHex, type Board, type Field } from "../../engine/hextri/board.ts";
import { isEmpty } from "../../engine/hextri/fields.ts";
import { priceOf } from "../../engine/hextri/moves.ts";
import { fieldsNamed, type Move } from "../../engine/hextri/notation.ts";
import { manaOn, type HextriPosition } from "../../engine/hextri/position.ts";
import { translate, type Point } from "../board/points.ts";
import { badge, manaSpot } from "./board-art.ts";
import type { Target } from "./choices.ts";
import { centreOf, outlineOf, pathThrough } from "./geometry.ts";
import type { Token } from "./tokens.ts";

export const outline = (
  board: Board,
  field: Field | undefined,
  look: string,
): SVGTemplateResult | typeof nothing =>
  field && board.fields.has(field)
    ? svg`<path class="outline ${look}" d=${outlineOf(board, field)} />`
    : nothing;

/** The way that each move took, and the field on which it ended. */
export function trailLayer(board: Board, moves: readonly Move[]): SVGTemplateResult[] {
  return moves.map(fieldsNamed).map((fields) => {
    const way = fields.map((field) => centreOf(board, field));
    return svg`${way.length > 1 ? svg`<path class="trail" d=${pathThrough(way)} />` : nothing}
      ${outline(board, fields.at(-1), "recent")}`;
  });
}

/** Lights the targets, and dims every other field but the one that is moved from. */
export function litLayer(board: Board, targets: readonly Target[], aim?: Field): unknown {
  if (targets.length === 0) return nothing;
  const kept = new Set(
    targets.flatMap(({ action, field }) => ("from" in action ? [action.from, field] : field)),
  );
  const others = [...board.fields.keys()].filter((field) => !kept.has(field));
  return svg`<path class="veil" d=${others.map((field) => outlineOf(board, field)).join("")} />
    ${targets.map(({ field }) => outline(board, field, field === aim ? "lit aimed" : "lit"))}`;
}

function tag(
  place: Point,
  text: string,
  look: Record<string, boolean>,
  extra: unknown = nothing,
): SVGTemplateResult {
  const width = 16 + 12.5 * text.length;
  return svg`<g transform=${translate(place)}><g class="tag ${classMap(look)}">
    <rect x=${-width / 2} y="-16" width=${width} height="32" rx="16" /><text y="8">${text}</text>${extra}
  </g></g>`;
}

/** Each target's price, and a warning where the leader would be in danger. */
export function pricesLayer(position: HextriPosition, targets: readonly Target[]): unknown[] {
  return targets.map(({ field, action, isRisky }) => {
    const { x, y } = centreOf(boardOf(position.board), field);
    const place = { x, y: isHex(field) && !isEmpty(position, field) ? y - 62 : y };
    if (action.type === "open") return svg`<circle class="spot" r="13" transform=${translate(place)} />`;
    const price = priceOf(action);
    const warning = isRisky ? badge("danger", { x: 26, y: -22 }) : nothing;
    return tag(place, price > 0 ? `−${price}` : msg("free"), { price: true, free: price === 0 }, warning);
  });
}

export function payerMark(position: HextriPosition, field: Field): SVGTemplateResult {
  const spot = manaSpot(position, field);
  const text = `${msg("pays")} · ${manaOn(position, field)}`;
  return tag(isHex(field) ? spot : { x: spot.x, y: spot.y + 16 }, text, { pays: true });
}

export const ring = ({ x, y, radius }: Token): SVGTemplateResult =>
  svg`<circle class="ring" cx=${x} cy=${y} r=${1.24 * radius} />`;
