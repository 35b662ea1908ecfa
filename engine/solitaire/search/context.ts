import type { Budget } from "../../bots/budget.ts";
import type { Random } from "../../bots/random.ts";
import { stepsBetween, type Cell } from "../../hex.ts";
import type { Placement } from "../../tantrix/position.ts";
import type { Colour } from "../../tantrix/tiles.ts";
import type { Puzzle } from "../puzzle.ts";
import { pieceOf, type Piece } from "./pieces.ts";
import { SolverGrid } from "./grid.ts";

/** The starting point of one search. */
export interface SearchStart {
  /** The tiles that are fixed in place. The first one has `colour`. */
  readonly given: readonly [Placement, ...Placement[]];
  /** The goal colour whose path is drawn first. */
  readonly colour: Colour;
  /** The cells to cover, if the shape is not free. */
  readonly cells?: readonly Cell[];
}

/**
 * The state that the three stages share. Each stage calls the next for every result, and stops if that
 * returns `true`.
 */
export interface SearchContext {
  readonly puzzle: Puzzle;
  readonly colour: Colour;
  readonly grid: SolverGrid;
  /** The cells of the given tiles. */
  readonly given: readonly number[];
  /** For each cell of the outline, the pieces that could lie there. */
  readonly choices: (readonly Piece[])[];
  readonly budget: Budget;
  readonly random: Random;
}

/** Returns `undefined` if the given tiles are too far apart to be joined. */
export function createContext(
  puzzle: Puzzle,
  start: SearchStart,
  budget: Budget,
  random: Random,
): SearchContext | undefined {
  const [first] = start.given;
  const size = puzzle.tiles.length;
  if (start.given.some((placed) => stepsBetween(first, placed) >= size)) return undefined;
  // The radius is twice the size, because tiles without the colour may extend from the furthest given tile.
  const grid = new SolverGrid(first, 2 * size);
  for (const placed of start.given) {
    grid.lay(grid.indexOf(placed), pieceOf(placed));
    grid.markRequired(grid.indexOf(placed));
  }
  if (start.cells) grid.blocked.fill(1);
  for (const cell of start.cells ?? []) grid.blocked[grid.indexOf(cell)] = 0;
  const given = start.given.map((placed) => grid.indexOf(placed));
  return { puzzle, colour: start.colour, grid, given, choices: [], budget, random };
}

/** Counts one node. Returns `true` if the budget is used up and the search must stop. */
export function spendNode({ budget }: SearchContext): boolean {
  budget.spent += 1;
  return budget.isSpent;
}
