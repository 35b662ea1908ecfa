// Stage 2 of the solver: chooses cells for the tiles that lack the path's colour.
import { carries } from "../puzzle.ts";
import { piecesOf } from "./pieces.ts";
import { isOver, type Search } from "./search.ts";

/**
 * Returns a function that calls `onFound` for each way to grow the path into one group of all the tiles,
 * without holes.
 */
export function outliner(search: Search, found: () => boolean): () => boolean {
  const { puzzle, colour, table, choices, given } = search;
  const size = puzzle.tiles.length;
  const pieces = puzzle.tiles
    .filter((tile) => !carries(tile, colour) && !table.isUsed[tile])
    .flatMap(piecesOf);
  const strays = given.filter((cell) => !carries(table.pieces[cell]!.tile, colour));
  const border: number[] = [];

  function widen(cell: number): void {
    for (const step of table.steps) {
      const next = cell + step;
      if (!table.isTaken[next] && !table.shut[next] && !border.includes(next)) border.push(next);
    }
  }

  // Redelmeier's algorithm for listing polyominoes: a border cell that was skipped is never taken later, so
  // no outline is repeated.
  function grow(from: number): boolean {
    const missing = size - table.outline.length;
    if (table.owed > missing || 1 - table.euler > missing) return false;
    if (missing === 0) {
      const isOneGroup = strays.length === 0 || table.regionSize(given[0]!, size) === size;
      return isOneGroup && table.euler === 1 && found();
    }
    const known = border.length;
    for (let index = from; index < known; index++) {
      const cell = border[index]!;
      choices[table.outline.length] = pieces;
      table.take(cell);
      if (missing > 1) widen(cell);
      const stops = isOver(search) || grow(index + 1);
      border.length = known;
      table.release();
      if (stops) return true;
    }
    return false;
  }

  return () => {
    for (const cell of strays) table.take(cell);
    border.length = 0;
    if (pieces.length > 0) table.outline.forEach(widen);
    const stops = grow(0);
    strays.forEach(() => table.release());
    return stops;
  };
}
