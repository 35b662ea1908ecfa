// Stage 3 of the solver: chooses a piece for each cell of the outline, always taking the most constrained
// cell next.
import { DIRECTIONS } from "../../hex.ts";
import { sum } from "../../lists.ts";
import type { Colour } from "../../tantrix/tiles.ts";
import { tilesWithColour, hasColour } from "../puzzle.ts";
import { oppositeSide, bitOf, exitOf, type Piece } from "./pieces.ts";
import { spendNode, type SearchContext } from "./context.ts";

function bitCount(bits: number): number {
  let count = 0;
  for (let left = bits; left !== 0; left &= left - 1) count += 1;
  return count;
}

/** Whether a colour forms the puzzle's loop or line, once every cell has its piece. */
function meetsGoal({ puzzle, grid }: SearchContext, colour: Colour): boolean {
  const start = grid.outline.find((cell) => hasColour(grid.pieces[cell]!.tile, colour))!;
  const whole = tilesWithColour(puzzle, colour).length;
  const first = exitOf(grid.pieces[start]!, colour);
  let length = 1;
  for (let side of [first, exitOf(grid.pieces[start]!, colour, first)]) {
    for (let cell = start + grid.steps[side]!; grid.pieces[cell]; cell += grid.steps[side]!) {
      if (cell === start) return puzzle.goal === "loop" && length === whole;
      side = exitOf(grid.pieces[cell]!, colour, oppositeSide(side));
      length += 1;
    }
  }
  return puzzle.goal === "line" && length === whole;
}

/** Returns a function that calls `onFound` for each solution with the grid's current outline. */
export function createFillStage(search: SearchContext, onFound: () => boolean): () => boolean {
  const { puzzle, grid, choices, random } = search;
  const { outline } = grid;
  // Stage 1 has handled the path's colour. The other goal colours are kept from running off the rim, and
  // checked at the end.
  const others = puzzle.colours.filter((colour) => colour !== search.colour);
  const otherBits = DIRECTIONS.map((side) => sum(others.map((colour) => bitOf(colour, side))));
  /** For each cell of the outline, the bits of a face that would be an open end. */
  const rims = new Int32Array(puzzle.tiles.length);

  const canPlace = (index: number, piece: Piece, ends: number): boolean =>
    grid.fits(outline[index]!, piece) && bitCount(piece.face & rims[index]!) <= ends;

  /** The index of the outline's cell with the fewest fitting pieces, or -1 if all cells are filled. */
  function mostConstrainedCell(ends: number): number {
    let best = -1;
    let fewest = Infinity;
    for (let index = 0; index < outline.length && fewest > 0; index++) {
      if (grid.pieces[outline[index]!]) continue;
      let count = 0;
      for (const piece of choices[index]!) if (canPlace(index, piece, ends) && ++count >= fewest) break;
      if (count >= fewest) continue;
      best = index;
      fewest = count;
    }
    return best;
  }

  /** `ends` is the number of open ends that are still allowed. */
  function fill(ends: number): boolean {
    if (spendNode(search)) return true;
    const index = mostConstrainedCell(ends);
    if (index < 0) return others.every((colour) => meetsGoal(search, colour)) && onFound();
    const pieces = choices[index]!;
    const offset = random.below(pieces.length);
    for (let tried = 0; tried < pieces.length; tried++) {
      const piece = pieces[(offset + tried) % pieces.length]!;
      if (!canPlace(index, piece, ends)) continue;
      grid.lay(outline[index]!, piece);
      const shouldStop = fill(ends - bitCount(piece.face & rims[index]!));
      grid.lift(outline[index]!);
      if (shouldStop) return true;
    }
    return false;
  }

  return () => {
    let ends = puzzle.goal === "line" ? 2 * others.length : 0;
    outline.forEach((cell, index) => {
      let rim = 0;
      for (let side = 0; side < 6; side++)
        if (!grid.isTaken[cell + grid.steps[side]!]) rim |= otherBits[side]!;
      rims[index] = rim;
      ends -= bitCount((grid.pieces[cell]?.face ?? 0) & rim);
    });
    return ends >= 0 && fill(ends);
  };
}
