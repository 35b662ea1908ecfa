import { range } from "./lists.ts";

/** A cell of a hexagonal grid, in axial coordinates. */
export interface Cell {
  readonly q: number;
  readonly r: number;
}

/** Clockwise on a screen whose y axis points down, starting from the right. */
export const DIRECTIONS = [0, 1, 2, 3, 4, 5] as const;
export type Direction = (typeof DIRECTIONS)[number];

const STEP_Q = [1, 0, -1, -1, 0, 1] as const;
const STEP_R = [0, 1, 1, 0, -1, -1] as const;

export const CENTRE: Cell = { q: 0, r: 0 };

/** Coordinates stay within this bound, so that `cellKey` is unique. */
export const MAX_COORDINATE = 999_999;

/** A number for each cell, for use as a key in maps. */
export const cellKey = ({ q, r }: Cell): number => q * (2 * MAX_COORDINATE + 3) + r;

export const cellName = ({ q, r }: Cell): string => `${q},${r}`;

export const sameCell = (a: Cell, b: Cell): boolean => a.q === b.q && a.r === b.r;

/** The distinct cells of these items, as bare coordinates. */
export function distinctCells(things: readonly Cell[]): Cell[] {
  return [...new Map(things.map(({ q, r }) => [cellKey({ q, r }), { q, r }])).values()];
}

export const neighbour = ({ q, r }: Cell, direction: Direction): Cell => ({
  q: q + STEP_Q[direction],
  r: r + STEP_R[direction],
});

/** The direction that is `steps` sixths of a turn clockwise from this one. */
export const turned = (direction: number, steps: number): Direction =>
  ((((direction + steps) % 6) + 6) % 6) as Direction;

export const opposite = (direction: Direction): Direction => turned(direction, 3);

export const stepsBetween = (a: Cell, b: Cell): number =>
  Math.max(Math.abs(a.q - b.q), Math.abs(a.r - b.r), Math.abs(a.q + a.r - b.q - b.r));

/** The cells at most `radius` steps from the centre, in reading order. */
export function cellsWithin(radius: number): Cell[] {
  const span = range(2 * radius + 1).map((index) => index - radius);
  return span
    .flatMap((r) => span.map((q) => ({ q, r })))
    .filter((cell) => stepsBetween(CENTRE, cell) <= radius);
}
