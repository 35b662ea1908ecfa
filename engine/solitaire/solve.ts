import { Budget } from "../bots/budget.ts";
import { Random } from "../bots/random.ts";
import { cellsWithin, CENTRE, DIRECTIONS, sameCell, stepsBetween } from "../hex.ts";
import { itemAt } from "../lists.ts";
import type { Placement } from "../tantrix/position.ts";
import type { Colour } from "../tantrix/tiles.ts";
import { clashesIn } from "./check.ts";
import { tilesWithColour, hasColour, pyramidsOver, type Puzzle } from "./puzzle.ts";
import { PathSearch } from "./search/path.ts";
import { createFillStage } from "./search/fill.ts";
import { createOutlineStage } from "./search/outline.ts";
import { createContext, type SearchContext, type SearchStart } from "./search/context.ts";

export type SolveResult =
  | { readonly status: "solved"; readonly layout: readonly Placement[] }
  /** `impossible` is proved. `unknown` means only that the budget ran out. */
  | { readonly status: "impossible" | "unknown" };

export interface SolveOptions {
  /** Tiles that are fixed in place. They must be the puzzle's tiles, each on a different cell. */
  readonly laid?: readonly Placement[];
  /** Without a budget, the search runs until it has an answer. */
  readonly budget?: Budget;
  readonly seed?: number;
}

/**
 * A search starts from a tile of the goal colour with the most tiles. On an empty table, one such tile is
 * fixed at the centre. All tiles differ, so exactly one translation and rotation of each layout has it there.
 */
function anchorsOf(puzzle: Puzzle, laid: readonly Placement[]): SearchStart[] {
  const size = (colour: Colour): number => tilesWithColour(puzzle, colour).length;
  const colours = puzzle.colours.toSorted((a, b) => size(b) - size(a));
  for (const colour of colours) {
    const first = laid.find(({ tile }) => hasColour(tile, colour));
    if (first) return [{ colour, given: [first, ...laid.filter((other) => other !== first)] }];
  }
  const colour = itemAt(colours, 0);
  const tile = itemAt(tilesWithColour(puzzle, colour), 0);
  const [near] = laid;
  if (!near) return [{ colour, given: [{ tile, ...CENTRE, rotation: 0 }] }];
  return cellsWithin(puzzle.tiles.length - 1)
    .toSorted((a, b) => stepsBetween(CENTRE, a) - stepsBetween(CENTRE, b))
    .map(({ q, r }) => ({ q: near.q + q, r: near.r + r }))
    .filter((cell) => !laid.some((other) => sameCell(other, cell)))
    .flatMap((cell) =>
      DIRECTIONS.map((rotation): SearchStart => ({ colour, given: [{ tile, ...cell, rotation }, ...laid] })),
    );
}

function startsOf(puzzle: Puzzle, laid: readonly Placement[]): SearchStart[] {
  const starts = anchorsOf(puzzle, laid).filter(({ given }) => clashesIn(given).length === 0);
  if (puzzle.shape === "free") return starts;
  return starts.flatMap((start) =>
    pyramidsOver(start.given, puzzle.tiles.length).map((cells) => ({ ...start, cells })),
  );
}

/** Visits every solution from a start. Returns whether `onFound` or the budget stopped it early. */
function explore(search: SearchContext | undefined, onFound: (search: SearchContext) => boolean): boolean {
  if (!search) return false;
  const fill = createFillStage(search, () => onFound(search));
  return new PathSearch(search, createOutlineStage(search, fill)).draw();
}

const layoutOf = ({ grid }: SearchContext): Placement[] =>
  grid.outline.flatMap((cell) => {
    const piece = grid.pieces[cell];
    return piece ? [{ tile: piece.tile, ...grid.cellOf(cell), rotation: piece.rotation }] : [];
  });

/**
 * An unlucky early choice can cost hours, so the search restarts in a different order with a growing node
 * budget.
 */
const RESTARTS = { nodes: 20_000, growth: 1.2 } as const;

const SET_UP_NODES = 500;

/** Finds one solution, with its tiles in the order of the path. The same seed gives the same solution. */
export function solve(
  puzzle: Puzzle,
  { laid = [], budget = new Budget(Infinity), seed = 1 }: SolveOptions = {},
): SolveResult {
  const random = new Random(seed);
  let open = startsOf(puzzle, laid);
  let layout: Placement[] | undefined;
  const keep = (search: SearchContext): boolean => Boolean((layout = layoutOf(search)));
  for (let nodes = RESTARTS.nodes; open.length > 0; nodes *= RESTARTS.growth) {
    const unfinished: SearchStart[] = [];
    for (const start of open) {
      if (budget.isSpent) return { status: "unknown" };
      const stage = budget.stage(Math.min(nodes, budget.nodes - budget.spent));
      if (explore(createContext(puzzle, start, stage, random), keep)) unfinished.push(start);
      // Setting up a grid is charged as nodes, because it takes time and the budget checks the clock only as
      // nodes are spent.
      budget.spent += stage.spent + SET_UP_NODES;
      if (layout) return { status: "solved", layout };
    }
    open = unfinished;
  }
  return { status: "impossible" };
}

export interface SolutionCount {
  /** Layouts that differ only by translation or rotation count as one. */
  readonly solutions: number;
  /** False if the budget ran out, so that there may be more solutions. */
  readonly isComplete: boolean;
}

export function countSolutions(
  puzzle: Puzzle,
  { laid = [], budget = new Budget(Infinity) }: SolveOptions = {},
): SolutionCount {
  let solutions = 0;
  const count = (): boolean => {
    solutions += 1;
    return false;
  };
  const random = new Random(1);
  const wasStopped = startsOf(puzzle, laid).some((start) =>
    explore(createContext(puzzle, start, budget, random), count),
  );
  return { solutions, isComplete: !wasStopped };
}
