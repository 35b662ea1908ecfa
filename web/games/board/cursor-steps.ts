// Where the arrow keys and N move the keyboard cursor, on a board whose places lie in rows.
import type { Point } from "./points.ts";

/** A cell or field that the keyboard cursor can be on. */
export interface CursorStop extends Point {
  readonly name: string;
}

export type Heading = "left" | "right" | "up" | "down";

/** Centres are computed, so those of one row may differ by a rounding error. */
const isSameRow = (a: Point, b: Point): boolean => Math.abs(a.y - b.y) < 1;

const inReadingOrder = (a: Point, b: Point): number => (isSameRow(a, b) ? a.x - b.x : a.y - b.y);

/**
 * The next stop in the row, or the one in the next row that is nearest to `column`. Rows of hexagons are
 * staggered, and without a fixed column the cursor would drift sideways when it moves up or down.
 */
export function stepFrom(
  stops: readonly CursorStop[],
  from: Point,
  heading: Heading,
  column = from.x,
): CursorStop | undefined {
  const sign = heading === "left" || heading === "up" ? -1 : 1;
  if (heading === "left" || heading === "right") {
    return stops
      .filter((stop) => isSameRow(stop, from) && sign * (stop.x - from.x) > 1)
      .toSorted((a, b) => sign * (a.x - b.x))[0];
  }
  const offColumn = ({ x }: Point): number => Math.round(Math.abs(x - column));
  return stops
    .filter((stop) => !isSameRow(stop, from) && sign * (stop.y - from.y) > 0)
    .toSorted((a, b) => (isSameRow(a, b) ? offColumn(a) - offColumn(b) || a.x - b.x : sign * (a.y - b.y)))[0];
}

/** The one after `from` in reading order, or the one before it, wrapping round at the ends. */
export function nextOf(stops: readonly CursorStop[], from: Point, sign: 1 | -1): CursorStop | undefined {
  const ordered = stops.toSorted((a, b) => sign * inReadingOrder(a, b));
  return ordered.find((stop) => sign * inReadingOrder(stop, from) > 0) ?? ordered[0];
}
