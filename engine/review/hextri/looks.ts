import { Budget } from "../../bots/budget.ts";
import type { HextriPosition } from "../../hextri/position.ts";
import { chancesAt } from "./chances.ts";

const DEEPEST = 8;

/**
 * Each depth takes at least this many times the nodes of the one before, and is not started unless they are
 * left.
 */
const GROWTH = 2;

/** The chances for each position at one depth. */
export type Look = readonly (readonly number[])[];

export interface Looks {
  /** The results of the last two depths, or of depth 0 alone. */
  readonly looks: readonly Look[];
  readonly depth: number;
}

/**
 * Searches all the positions to the same depth, by iterative deepening. Depth 0 is always searched, whatever
 * it costs.
 */
export function looksAt(positions: readonly HextriPosition[], nodes: number): Looks {
  const looks: Look[] = [];
  let spent = 0;
  for (let depth = 0; depth <= DEEPEST; depth++) {
    const budget = new Budget(depth === 0 ? Infinity : nodes - spent);
    const look = positions.map((position) => chancesAt(position, depth, budget));
    if (budget.isSpent) break;
    looks.push(look);
    spent += budget.spent;
    if (spent + GROWTH * budget.spent >= nodes) break;
  }
  return { looks: looks.slice(-2), depth: looks.length - 1 };
}
