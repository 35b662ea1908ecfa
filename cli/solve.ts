import { Budget } from "../engine/bots/budget.ts";
import { validPuzzle, type Puzzle } from "../engine/solitaire/puzzle.ts";
import { findPuzzle, PUZZLES } from "../engine/solitaire/puzzles.ts";
import { countSolutions, solve } from "../engine/solitaire/solve.ts";
import { formatMove } from "../engine/tantrix/notation.ts";
import { COLOURS, TILES, type Colour } from "../engine/tantrix/tiles.ts";
import { UsageError } from "../infra/usage-error.ts";
import { unwrap } from "./unwrap.ts";

export interface SolveOptions {
  readonly tiles?: string;
  readonly loop?: string;
  readonly line?: string;
  readonly pyramid?: boolean;
  readonly puzzle?: string;
  readonly count?: boolean;
  readonly list?: boolean;
  readonly all?: boolean;
  readonly ms?: number;
  readonly seed: number;
}

const print = (value: object): void => console.log(JSON.stringify(value));

function parseTiles(text: string): number[] {
  return text.split(",").flatMap((part) => {
    const [, first, last = first] = /^\s*(\d+)(?:-(\d+))?\s*$/.exec(part) ?? [];
    const [from, to] = [Number(first), Number(last)];
    if (!(from <= to)) throw new UsageError(`"${part}" is no tile or range. Write tiles as 1,2,3 or 1-10.`);
    // Both ends of a range are kept even if they are not tiles, so that validation can name the wrong one.
    return from === to ? [from] : [from, ...TILES.filter((tile) => from < tile && tile < to), to];
  });
}

function parseColours(text: string): Colour[] {
  const colours = [...text.toUpperCase().replaceAll(/[\s,]/g, "")].map((letter) =>
    COLOURS.find((colour) => colour === letter),
  );
  if (colours.every((colour) => colour !== undefined)) return colours;
  throw new UsageError(`"${text}" is no colour. Write R, B, Y or G, or two of them as Y,B.`);
}

function puzzleFromOptions({ puzzle: id, tiles, loop, line, pyramid }: SolveOptions): Puzzle {
  if (id !== undefined) {
    const named = findPuzzle(id);
    if (!named) throw new UsageError(`There is no puzzle "${id}". --list names them all.`);
    return named;
  }
  const colours = loop ?? line;
  if (tiles === undefined)
    throw new UsageError("Name the tiles with --tiles 1,2,3, or a puzzle with --puzzle.");
  if (colours === undefined) throw new UsageError("Name the goal with --loop or --line, such as --loop Y.");
  return unwrap(
    validPuzzle({
      tiles: parseTiles(tiles),
      goal: loop === undefined ? "line" : "loop",
      colours: parseColours(colours),
      shape: pyramid ? "pyramid" : "free",
    }),
  );
}

const budgetOf = ({ ms }: SolveOptions): Budget =>
  new Budget(Infinity, ms === undefined ? undefined : { ms, now: () => performance.now() });

/** The solution as moves, or `null` if there is none. */
function solutionOf(puzzle: Puzzle, options: SolveOptions): string[] | null {
  const outcome = solve(puzzle, { budget: budgetOf(options), seed: options.seed });
  if (outcome.status === "solved") return outcome.layout.map(formatMove);
  if (outcome.status === "impossible") return null;
  throw new UsageError(`No solution was found in ${options.ms} ms. There may still be one.`);
}

function countOf(puzzle: Puzzle, options: SolveOptions): number {
  const { solutions, isComplete } = countSolutions(puzzle, { budget: budgetOf(options) });
  if (isComplete) return solutions;
  throw new UsageError(`The count was not finished in ${options.ms} ms. It had reached ${solutions}.`);
}

export function solvePuzzle(options: SolveOptions): void {
  if (options.list) return PUZZLES.forEach(print);
  if (options.all) {
    const solutions = PUZZLES.map((puzzle) => [puzzle.id, solutionOf(puzzle, options)?.join(" ") ?? null]);
    return console.log(JSON.stringify(Object.fromEntries(solutions), undefined, 2));
  }
  const puzzle = puzzleFromOptions(options);
  print(options.count ? { solutions: countOf(puzzle, options) } : { solution: solutionOf(puzzle, options) });
}
