import { Budget } from "../../bots/budget.ts";
import type { HextriPosition } from "../../hextri/position.ts";
import { chancesAt } from "./chances.ts";

const MAX_DEPTH = 8;

/**
 * Each depth takes at least this many times the nodes of the one before, and is not started unless they are
 * left.
 */
const MIN_GROWTH = 2;

/** The chances for each position at one depth. */
type ChancesAtDepth = readonly (readonly number[])[];

export interface DeepeningResult {
  /** The results of the last two depths, or of depth 0 alone. */
  readonly byDepth: readonly ChancesAtDepth[];
  readonly depth: number;
}

/**
 * Searches all the positions to the same depth, by iterative deepening. Depth 0 is always searched, whatever
 * it costs.
 */
export function searchToEqualDepth(positions: readonly HextriPosition[], nodes: number): DeepeningResult {
  const byDepth: ChancesAtDepth[] = [];
  let spent = 0;
  for (let depth = 0; depth <= MAX_DEPTH; depth++) {
    const budget = new Budget(depth === 0 ? Infinity : nodes - spent);
    const atDepth = positions.map((position) => chancesAt(position, depth, budget));
    if (budget.isSpent) break;
    byDepth.push(atDepth);
    spent += budget.spent;
    if (spent + MIN_GROWTH * budget.spent >= nodes) break;
  }
  return { byDepth: byDepth.slice(-2), depth: byDepth.length - 1 };
}
