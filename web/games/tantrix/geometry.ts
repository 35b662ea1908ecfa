// Where things lie on the board, in units in which a tile's side is 100. Tiles stand on a corner.
import { cellName, DIRECTIONS, turned, type Cell } from "../../../engine/hex.ts";
import { boxOf, nearestTo, translate, type Box, type Point } from "../board/points.ts";
import type { CursorStop } from "../board/cursor-steps.ts";

export const SIDE = 100;
/** From one edge of a tile to the opposite one, and so from one cell to the next. */
export const WIDTH = Math.sqrt(3) * SIDE;

export const centreOf = ({ q, r }: Cell): Point => ({ x: WIDTH * (q + r / 2), y: 1.5 * SIDE * r });

/** A cell as the keyboard stands on it. */
export const spotOf = (cell: Cell): CursorStop => ({ name: cellName(cell), ...centreOf(cell) });

/** The one of these cells whose centre is nearest. */
export function nearest<Found extends Cell>(cells: readonly Found[], point: Point): Found | undefined {
  return nearestTo(point, cells, centreOf);
}

export function cellAt(point: Point): Cell {
  const exactR = point.y / (1.5 * SIDE);
  const [q, r] = [Math.floor(point.x / WIDTH - exactR / 2), Math.floor(exactR)];
  const corners = [0, 1].flatMap((dq) => [0, 1].map((dr) => ({ q: q + dq, r: r + dr })));
  return nearest(corners, point) ?? { q, r };
}

/** The smallest box around these cells, with a margin. */
export const boxAround = (cells: readonly Cell[], margin = 0): Box =>
  boxOf(cells.map(centreOf), WIDTH / 2 + margin, SIDE + margin);

/** An SVG transform to a cell's centre. */
export const translateTo = (cell: Cell): string => translate(centreOf(cell));

/** The point at `radius` towards a direction. Halves lie towards the corners. */
function towards(direction: number, radius: number): string {
  const angle = (direction * Math.PI) / 3;
  return `${(radius * Math.cos(angle)).toFixed(1)} ${(radius * Math.sin(angle)).toFixed(1)}`;
}

/** A path along the edges that face directions `from` to `to`, clockwise. */
export function edgesPath(from: number, to: number, radius = SIDE): string {
  const corners = Array.from({ length: to - from + 2 }, (_, index) => towards(from - 0.5 + index, radius));
  return `M${corners.join("L")}`;
}

/** The corner after the edge that faces `direction`, with this share of each edge that meets there. */
export function cornerPath(direction: number, radius: number, share: number): string {
  const arm = (side: number): string => towards(direction + 0.5 + 2 * side, share * radius);
  const corner = towards(direction + 0.5, radius);
  return `M${corner}l${arm(-1)}M${corner}l${arm(1)}`;
}

export const hexagonPath = (radius: number): string => `${edgesPath(0, DIRECTIONS.length - 2, radius)}Z`;

/** All these cells in one path, which a browser handles far faster than a path for each. */
export function cellsPath(cells: readonly Cell[]): string {
  const [across, down] = [(WIDTH / 2).toFixed(1), SIDE / 2];
  const around = `l${across} ${down}v${SIDE}l-${across} ${down}l-${across} -${down}v-${SIDE}z`;
  return cells
    .map(centreOf)
    .map(({ x, y }) => `M${x.toFixed(1)} ${y - SIDE}${around}`)
    .join("");
}

/** A link meets both its edges at right angles: a tight corner, a wide bend, or straight across. */
export function linkPath(from: number, to: number): string {
  const apart = turned(to, -from);
  if (apart > 3) return linkPath(to, from);
  const [start, end] = [towards(from, WIDTH / 2), towards(to, WIDTH / 2)];
  const radius = apart === 1 ? SIDE / 2 : 1.5 * SIDE;
  return apart === 3 ? `M${start}L${end}` : `M${start}A${radius} ${radius} 0 0 0 ${end}`;
}
