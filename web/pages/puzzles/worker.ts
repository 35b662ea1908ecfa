// The search for a hint, in a thread of its own.
import { expose } from "comlink";
import { Budget } from "../../../engine/bots/budget.ts";
import { HINT_MS, hintFor, type Hint } from "../../../engine/solitaire/hint.ts";
import type { NamedPuzzle } from "../../../engine/solitaire/puzzles.ts";
import { storedSolution } from "../../../engine/solitaire/solutions.ts";
import type { Tiles } from "./arranging.ts";

function findHint(puzzle: NamedPuzzle, laid: Tiles, earlier: Tiles | undefined): Hint {
  const stored = storedSolution(puzzle);
  const budget = new Budget(Infinity, { ms: HINT_MS, now: () => performance.now() });
  return hintFor(puzzle, { laid, known: earlier ? [earlier, stored] : [stored], budget });
}
export type FindHint = typeof findHint;

expose(findHint);
