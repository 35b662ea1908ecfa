// What is drawn over a position: the last moves, and what a selection can do. Styles are in board-art.css.
import { msg } from "@lit/localize";
import { nothing, svg, type SVGTemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { boardOf, isHex, type Board, type Field } from "../../../engine/hextri/board.ts";
import type { Fall } from "../../../engine/hextri/falls.ts";
import { isEmpty, yieldOf } from "../../../engine/hextri/fields.ts";
import { priceOf } from "../../../engine/hextri/moves.ts";
import { fieldsNamed, type Move } from "../../../engine/hextri/notation.ts";
import { manaOn, moverOf, neighboursOf, type HextriPosition } from "../../../engine/hextri/position.ts";
import { translate, type Point } from "../board/points.ts";
import { badge, manaSpot } from "./board-art.ts";
import type { Target } from "./choices.ts";
import { centreOf, outlineOf, pathThrough } from "./geometry.ts";
import { colourOf, leaderArt, pieceArt } from "./piece-art.ts";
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

/** The way that the computer would take, and a ghost of the piece where it would go. */
export function hintLayer(position: HextriPosition, move: Move): SVGTemplateResult {
  const [board, field] = [boardOf(position.board), fieldsNamed(move).at(-1)];
  const art = move.type === "lead" || move.type === "open" ? leaderArt : pieceArt;
  const ghost =
    "to" in move && isEmpty(position, move.to)
      ? svg`<g class="ghost" transform=${translate(centreOf(board, move.to))}>${art(colourOf(position, moverOf(position)))}</g>`
      : nothing;
  return svg`<g class="hinted">${outline(board, field, "glow")}${trailLayer(board, [move])}${ghost}</g>`;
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
  const width = (look.pays ? 36 : 16) + 12.5 * text.length;
  return svg`<g transform=${translate(place)}><g class="tag ${classMap(look)}">
    <rect x=${-width / 2} y="-16" width=${width} height="32" rx="16" /><text y="8">${text}</text>${extra}
  </g></g>`;
}

/** The fields that a lesson speaks of. GameDisplay are left out on a small board and under a piece, so these bring their own. */
export function spotlightLayer(position: HextriPosition, fields: readonly Field[]): SVGTemplateResult[] {
  const board = boardOf(position.board);
  const name = (field: Field): SVGTemplateResult => {
    const { x, y } = centreOf(board, field);
    // A HEX's corner hides neither its value nor a piece. A TRI has room only while it is empty.
    const place = isHex(field) ? { x: x - 56, y: y - 87 } : { x, y: isEmpty(position, field) ? y : y - 52 };
    return tag(place, field, { free: true });
  };
  return [
    ...fields.map((field) => svg`<path class="spotlight" d=${outlineOf(board, field)} />`),
    ...fields.map(name),
  ];
}

/** On a HEX with pieces, a tag takes the place of the name. */
const NAME_SPOT = { x: -16, y: -63 };

/** Each target's price, and a warning where the leader would be in danger. */
export function pricesLayer(position: HextriPosition, targets: readonly Target[]): unknown[] {
  return targets.map(({ field, action, isRisky }) => {
    const { x, y } = centreOf(boardOf(position.board), field);
    const place =
      isHex(field) && !isEmpty(position, field) ? { x: x + NAME_SPOT.x, y: y + NAME_SPOT.y } : { x, y };
    if (action.type === "open") return svg`<circle class="spot" r="13" transform=${translate(place)} />`;
    const price = priceOf(action);
    const warning = isRisky ? badge("danger", { x: 26, y: -22 }) : nothing;
    return tag(place, price > 0 ? `−${price}` : msg("free"), { price: true, free: price === 0 }, warning);
  });
}

/** Covers the mana on the field that pays, with what it holds now and afterwards. */
export function payerMark(position: HextriPosition, field: Field, price: number): SVGTemplateResult {
  const spot = manaSpot(position, field);
  const text = `${manaOn(position, field)} → ${manaOn(position, field) - price}`;
  return tag(isHex(field) ? spot : { x: spot.x, y: spot.y + 16 }, text, { pays: true });
}

export const ring = ({ x, y, radius }: Token): SVGTemplateResult =>
  svg`<circle class="ring" cx=${x} cy=${y} r=${1.24 * radius} />`;

/** Says on which HEX the button would produce, where there is a choice. */
export function yieldMark(position: HextriPosition, hex: Field): SVGTemplateResult {
  const { x, y } = centreOf(boardOf(position.board), hex);
  const amount = yieldOf(position, moverOf(position), hex);
  return tag({ x: x + NAME_SPOT.x, y: y + NAME_SPOT.y }, `+${amount}`, { free: true });
}

/** A crossed-out crown where a leader has just fallen, and the fields that encircled it. */
export function fallsLayer(
  position: HextriPosition,
  falls: readonly (Fall & { field: Field })[],
): SVGTemplateResult[] {
  const board = boardOf(position.board);
  return falls.map(({ seat, field, cause }) => {
    const { x, y } = centreOf(board, field);
    const place = isHex(field) ? { x, y: isEmpty(position, field) ? y : y - 58 } : { x: x + 20, y: y - 24 };
    const around = cause === "encircled" ? neighboursOf(position, field) : [];
    return svg`${around.map((next) => outline(board, next, "chosen"))}
      <g class="fallen" transform="${translate(place)} rotate(20) scale(0.85)">
        ${leaderArt(colourOf(position, seat))}<path class="cross" d="M-26-26L26 26M26-26L-26 26" />
      </g>`;
  });
}
