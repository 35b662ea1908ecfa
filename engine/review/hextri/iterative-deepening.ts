import { Budget } from "../../bots/budget.ts";
import { MAX_DEPTH } from "../../bots/hextri/duel/choose.ts";
import type { HextriPosition } from "../../hextri/position.ts";
import { searchChances } from "./chances.ts";

/**
 * Each depth takes at least this many times the nodes of the one before, and is not started unless they are
 * left.
 */
const MIN_GROWTH = 1.5;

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
  const budget = new Budget(nodes);
  const searches = positions.map((position) => searchChances(position, budget));
  const byDepth: ChancesAtDepth[] = [searches.map((search) => search(0))];
  for (let depth = 1; depth <= MAX_DEPTH; depth++) {
    const before = budget.spent;
    const atDepth = searches.map((search) => search(depth));
    if (budget.isSpent) break;
    byDepth.push(atDepth);
    if (budget.spent + MIN_GROWTH * (budget.spent - before) >= nodes) break;
  }
  return { byDepth: byDepth.slice(-2), depth: byDepth.length - 1 };
}
