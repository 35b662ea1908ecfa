import { sameCell, type Cell } from "../../../../engine/hex.ts";
import { range } from "../../../../engine/lists.ts";
import { distance, type Point } from "../../board/points.ts";
import { centreOf } from "../geometry.ts";

export const BUTTON_RADIUS_PX = 22;
/** The radius that the button and its label need. */
const WITH_LABEL_PX = 38;

interface BoardViewport {
  readonly cellPx: number;
  toView(point: Point): Point;
  holds(point: Point, radius: number): boolean;
}

/**
 * Where a round button beside a tile hides the fewest tiles. It is never over another of the tile's targets,
 * where a tap that was meant to move the tile would play it.
 */
export function confirmPosition(
  cell: Cell,
  targets: readonly Cell[],
  tiles: readonly Cell[],
  view: BoardViewport,
): Point | undefined {
  const shown = (cells: readonly Cell[]): Point[] =>
    cells.filter((other) => !sameCell(other, cell)).map((other) => view.toView(centreOf(other)));
  const clearance = (spot: Point, others: readonly Point[]): number =>
    Math.min(4 * view.cellPx, ...others.map((other) => distance(other, spot)));
  const [otherTargets, laidTiles] = [shown(targets), shown(tiles)];

  const { x, y } = view.toView(centreOf(cell));
  const touching = 0.58 * view.cellPx + BUTTON_RADIUS_PX;
  return range(12)
    .map((twelfth) => (twelfth * Math.PI) / 6)
    .map((angle) => ({ x: x + (touching + 3) * Math.cos(angle), y: y + (touching + 3) * Math.sin(angle) }))
    .filter(
      (spot) =>
        view.holds(spot, WITH_LABEL_PX) && otherTargets.every((other) => distance(other, spot) >= touching),
    )
    .toSorted((a, b) => clearance(b, laidTiles) - clearance(a, laidTiles))[0];
}
