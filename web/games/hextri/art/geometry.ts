// Where things lie on the board, in units in which every side is 100. A HEX has corners left and right.
import { DIRECTIONS, type Cell } from "../../../../engine/hex.ts";
import { fieldInfo, isHex, type Board, type Field } from "../../../../engine/hextri/board.ts";
import { mean } from "../../../../engine/lists.ts";
import { memoize } from "../../../../engine/memoize.ts";
import { boxOf, distance, nearestTo, type Box, type Point } from "../../board/points.ts";

const SIDE = 100;
/** From one corner of a HEX to the opposite one, and so from one HEX to the next. */
export const WIDTH = 2 * SIDE;

export const centreOfCell = ({ q, r }: Cell): Point => ({
  x: SIDE * (2 * q + r),
  y: SIDE * Math.sqrt(3) * r,
});

const centroid = (points: readonly Point[]): Point => ({
  x: mean(points.map(({ x }) => x)),
  y: mean(points.map(({ y }) => y)),
});

export const centreOf = (board: Board, field: Field): Point =>
  centroid(fieldInfo(board, field).cells.map(centreOfCell));

export function cornersOfCell(cell: Cell): Point[] {
  const { x, y } = centreOfCell(cell);
  const angles = DIRECTIONS.map((direction) => (direction * Math.PI) / 3);
  return angles.map((angle) => ({ x: x + SIDE * Math.cos(angle), y: y + SIDE * Math.sin(angle) }));
}

/** A TRI's corners are where the three HEXes around it meet in pairs. */
function cornersOf(board: Board, field: Field): Point[] {
  const { cells } = fieldInfo(board, field);
  if (isHex(field)) return cells.flatMap(cornersOfCell);
  return cells.map((cell) => centroid(cells.filter((other) => other !== cell).map(centreOfCell)));
}

export const pathThrough = (points: readonly Point[]): string =>
  `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;

export const outlineOf = (board: Board, field: Field): string => `${pathThrough(cornersOf(board, field))}Z`;

export const boxAround = (board: Board, fields: readonly Field[], margin: number): Box =>
  boxOf(
    fields.flatMap((field) => cornersOf(board, field)),
    margin,
  );

export const wholeBoard = memoize((board: Board): Box => boxAround(board, board.tris, 12));

export const nearestField = (board: Board, fields: readonly Field[], point: Point): Field | undefined =>
  nearestTo(point, fields, (field) => centreOf(board, field));

/** In a convex shape, a point lies on the same side of every edge. */
function isWithin(corners: readonly Point[], { x, y }: Point): boolean {
  const sides = corners.map((to, index) => {
    const from = corners.at(index - 1) ?? to;
    return (to.x - from.x) * (y - from.y) > (to.y - from.y) * (x - from.x);
  });
  return new Set(sides).size === 1;
}

/** The field under a point. A piece on a TRI is wider than the TRI, and a point on it counts too. */
export function fieldAt(board: Board, point: Point): Field | undefined {
  const tri = nearestField(board, board.tris, point);
  if (tri && distance(centreOf(board, tri), point) < 0.38 * SIDE) return tri;
  return [tri, nearestField(board, board.hexes, point)].find(
    (field) => field && isWithin(cornersOf(board, field), point),
  );
}
