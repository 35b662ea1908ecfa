// Stage 2 of the solver: chooses cells for the tiles that lack the path's colour.
import { hasColour } from "../puzzle.ts";
import { piecesOf } from "./pieces.ts";
import { spendNode, type SearchContext } from "./context.ts";

/**
 * Returns a function that calls `onFound` for each way to grow the path into one group of all the tiles,
 * without holes.
 */
export function createOutlineStage(search: SearchContext, onFound: () => boolean): () => boolean {
  const { puzzle, colour, grid, choices, given } = search;
  const size = puzzle.tiles.length;
  const pieces = puzzle.tiles
    .filter((tile) => !hasColour(tile, colour) && !grid.isUsed[tile])
    .flatMap(piecesOf);
  const givenOffPath = given.filter((cell) => !hasColour(grid.pieces[cell]!.tile, colour));
  const border: number[] = [];

  function extendBorder(cell: number): void {
    for (const step of grid.steps) {
      const next = cell + step;
      if (!grid.isTaken[next] && !grid.blocked[next] && !border.includes(next)) border.push(next);
    }
  }

  // Redelmeier's algorithm for listing polyominoes: a border cell that was skipped is never taken later, so
  // no outline is repeated.
  function grow(from: number): boolean {
    const missing = size - grid.outline.length;
    if (grid.requiredLeft > missing || 1 - grid.euler > missing) return false;
    if (missing === 0) {
      const isOneGroup = givenOffPath.length === 0 || grid.regionSize(given[0]!, size) === size;
      return isOneGroup && grid.euler === 1 && onFound();
    }
    const known = border.length;
    for (let index = from; index < known; index++) {
      const cell = border[index]!;
      choices[grid.outline.length] = pieces;
      grid.take(cell);
      if (missing > 1) extendBorder(cell);
      const shouldStop = spendNode(search) || grow(index + 1);
      border.length = known;
      grid.release();
      if (shouldStop) return true;
    }
    return false;
  }

  return () => {
    for (const cell of givenOffPath) grid.take(cell);
    border.length = 0;
    if (pieces.length > 0) grid.outline.forEach(extendBorder);
    const shouldStop = grow(0);
    givenOffPath.forEach(() => grid.release());
    return shouldStop;
  };
}
