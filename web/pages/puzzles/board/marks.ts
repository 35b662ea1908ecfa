// What is drawn over a puzzle's tiles. The styles are in marks.css and in the Tantrix board's board-art.css.
import { nothing, svg, type SVGTemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { sameCell } from "../../../../engine/hex.ts";
import type { Edge, Fault } from "../../../../engine/solitaire/check.ts";
import type { Puzzle } from "../../../../engine/solitaire/puzzle.ts";
import { bestChain } from "../../../../engine/tantrix/scoring.ts";
import { onCells, veilLayer } from "../../../games/tantrix/art/board-art.ts";
import { edgesPath, hexagonPath, SIDE, translateTo, WIDTH } from "../../../games/tantrix/geometry.ts";
import { linkArt, PAINT, tileArt } from "../../../games/tantrix/art/tile-art.ts";
import { placeOf, type Tiles } from "../arranging.ts";
import type { Scene } from "./scene.ts";

const INSET = hexagonPath(SIDE - 6);
const CROSS = "M-12-12L12 12M12-12L-12 12";

/** A sign that stands upright in the middle of an edge. */
const onEdge = ({ side, ...cell }: Edge, sign: SVGTemplateResult): SVGTemplateResult =>
  svg`<g transform="${translateTo(cell)} rotate(${60 * side}) translate(${WIDTH / 2}) rotate(${-60 * side})"><g class="badge">${sign}</g></g>`;

const clash = (edge: Edge): SVGTemplateResult =>
  svg`<path class="clash" d=${edgesPath(edge.side, edge.side)} transform=${translateTo(edge)} />
    ${onEdge(edge, svg`<circle class="sign" r="27" /><path class="cross" d=${CROSS} />`)}`;

/** A dashed ring that shows on a tile and on the table alike. */
const ringed = (tiles: Tiles): unknown => [onCells(tiles, "under", INSET), onCells(tiles, "ringed", INSET)];

function markOf(fault: Fault, { laid, guide }: Scene): unknown {
  switch (fault.code) {
    case "clash":
      return fault.edges.map(clash);
    case "open-ends":
      return fault.edges.map((edge) =>
        onEdge(edge, svg`<circle class="end" r="20" fill=${PAINT[fault.colour]} />`),
      );
    case "hole":
      return [onCells(fault.cells, "closed", INSET), onCells(fault.cells, "cross", CROSS)];
    case "apart":
      return ringed(fault.groups.slice(1).flat());
    case "stray-loops":
      return ringed(fault.loops.flat());
    case "not-a-pyramid":
      return ringed(laid.filter((placed) => !guide.some((cell) => sameCell(cell, placed))));
    case "unplaced":
      return nothing;
  }
}

/** The gravest fault comes first, and is drawn on top. */
export const faultsLayer = (scene: Scene): unknown =>
  scene.faults
    .toReversed()
    .map((fault) => svg`<g class="why" data-fault=${fault.code}>${markOf(fault, scene)}</g>`);

export function hintLayer({ hint, hinted, laid }: Scene): unknown {
  if (!hint) return nothing;
  const from = placeOf(laid, hint.step.kind === "take-back" ? hint.step.tile : hinted?.tile);
  const ghost =
    hinted &&
    svg`<g transform=${translateTo(hinted)}><g class="ghost">${tileArt(hinted)}</g></g>${ringed([hinted])}`;
  return svg`<g class="why">${from && ringed([from])}${ghost}</g>`;
}

/** Dims a solution, and lights its loops or lines tile by tile. */
export function finishLayer({ colours }: Puzzle, laid: Tiles): SVGTemplateResult {
  const lit = colours.map((colour) => {
    const { tiles } = bestChain(laid, colour);
    return tiles.map(
      (placed, index) =>
        svg`<g class="lit" transform=${translateTo(placed)} style=${styleMap({ "--along": index / tiles.length })}>${linkArt(placed, colour)}</g>`,
    );
  });
  return svg`<g class="traces">${veilLayer(laid)}${lit}</g>`;
}
