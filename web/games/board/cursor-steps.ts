// Where a key leads on a board whose places lie in rows.
import type { Point } from "./points.ts";

/** A cell or field that the keyboard can stand on. */
export interface CursorStop extends Point {
  readonly name: string;
}

export type Heading = "left" | "right" | "up" | "down";

/** Centres are computed, so those of one row may differ by a rounding. */
const isLevel = (a: Point, b: Point): boolean => Math.abs(a.y - b.y) < 1;

const inReadingOrder = (a: Point, b: Point): number => (isLevel(a, b) ? a.x - b.x : a.y - b.y);

/**
 * The next spot in the row, or the one in the next row that is nearest to `column`. Rows of hexagons are
 * staggered, and keeping to a column makes a walk up or down zigzag along it, and a step back retrace it.
 */
export function stepFrom(
  spots: readonly CursorStop[],
  from: Point,
  heading: Heading,
  column = from.x,
): CursorStop | undefined {
  const sign = heading === "left" || heading === "up" ? -1 : 1;
  if (heading === "left" || heading === "right") {
    return spots
      .filter((spot) => isLevel(spot, from) && sign * (spot.x - from.x) > 1)
      .toSorted((a, b) => sign * (a.x - b.x))[0];
  }
  const aside = ({ x }: Point): number => Math.round(Math.abs(x - column));
  return spots
    .filter((spot) => !isLevel(spot, from) && sign * (spot.y - from.y) > 0)
    .toSorted((a, b) => (isLevel(a, b) ? aside(a) - aside(b) || a.x - b.x : sign * (a.y - b.y)))[0];
}

/** The one after `from` in reading order, or the one before it, going round at the ends. */
export function nextOf(spots: readonly CursorStop[], from: Point, sign: 1 | -1): CursorStop | undefined {
  const ordered = spots.toSorted((a, b) => sign * inReadingOrder(a, b));
  return ordered.find((spot) => sign * inReadingOrder(spot, from) > 0) ?? ordered[0];
}
