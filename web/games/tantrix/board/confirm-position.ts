import { sameCell, type Cell } from "../../../../engine/hex.ts";
import { range } from "../../../../engine/lists.ts";
import { distance, type Point } from "../../board/points.ts";
import { centreOf } from "../geometry.ts";

export const BUTTON_RADIUS_PX = 22;

export interface View {
  readonly cellPx: number;
  toView(point: Point): Point;
  holds(point: Point, radius: number): boolean;
}

/**
 * Where a round button beside a tile hides the fewest tiles. It is never over another of the tile's targets,
 * where a tap that was meant to move the tile would play it.
 */
export function spotBeside(
  cell: Cell,
  targets: readonly Cell[],
  tiles: readonly Cell[],
  view: View,
): Point | undefined {
  const shown = (cells: readonly Cell[]): Point[] =>
    cells.filter((other) => !sameCell(other, cell)).map((other) => view.toView(centreOf(other)));
  const clearance = (spot: Point, others: readonly Point[]): number =>
    Math.min(4 * view.cellPx, ...others.map((other) => distance(other, spot)));
  const [toAvoid, toSpare] = [shown(targets), shown(tiles)];

  const { x, y } = view.toView(centreOf(cell));
  const touching = 0.58 * view.cellPx + BUTTON_RADIUS_PX;
  return range(12)
    .map((twelfth) => (twelfth * Math.PI) / 6)
    .map((angle) => ({ x: x + (touching + 3) * Math.cos(angle), y: y + (touching + 3) * Math.sin(angle) }))
    .filter(
      (spot) =>
        view.holds(spot, BUTTON_RADIUS_PX) && toAvoid.every((other) => distance(other, spot) >= touching),
    )
    .toSorted((a, b) => clearance(b, toSpare) - clearance(a, toSpare))[0];
}
