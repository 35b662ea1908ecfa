// A solution is still valid after it is moved or rotated as a whole, so it can be aligned with the tiles that
// a player has laid.
import { sameCell, turned, type Cell } from "../hex.ts";
import type { Placement } from "../tantrix/position.ts";
import type { Tiles } from "./puzzle.ts";

const turnedAboutCentre = ({ q, r }: Cell, sixths: number): Cell =>
  sixths === 0 ? { q, r } : turnedAboutCentre({ q: -r, r: q + r }, sixths - 1);

/** The layout, moved and turned so that one of its tiles lies as `anchor` does. */
export function alignedTo(layout: Tiles, anchor: Placement): Tiles {
  const pivot = layout.find(({ tile }) => tile === anchor.tile);
  if (!pivot) return layout;
  const sixths = turned(anchor.rotation, -pivot.rotation);
  return layout.map(({ tile, q, r, rotation }) => {
    const offset = turnedAboutCentre({ q: q - pivot.q, r: r - pivot.r }, sixths);
    return { tile, q: anchor.q + offset.q, r: anchor.r + offset.r, rotation: turned(rotation, sixths) };
  });
}

export const containsPlacement = (layout: Tiles, placed: Placement): boolean =>
  layout.some((own) => own.tile === placed.tile && sameCell(own, placed) && own.rotation === placed.rotation);

/** The laid tiles that are placed differently in this solution. */
export const misplaced = (laid: Tiles, solution: Tiles): Placement[] =>
  laid.filter((placed) => !containsPlacement(solution, placed));

/**
 * Tries each alignment of each solution, and returns the one that keeps the most laid tiles. The earlier one
 * wins a tie.
 */
export function closestTo(laid: Tiles, solutions: readonly [Tiles, ...Tiles[]]): Tiles {
  return solutions
    .flatMap((solution) => [solution, ...laid.map((anchor) => alignedTo(solution, anchor))])
    .reduce((best, other) => (misplaced(laid, other).length < misplaced(laid, best).length ? other : best));
}
