import { Budget } from "../../bots/budget.ts";
import type { HextriPosition } from "../../hextri/position.ts";
import { chancesAt } from "./chances.ts";

const DEEPEST = 8;

/** The next depth takes at least so many times the nodes, and is not begun without them. */
const GROWTH = 2;

/** By position, the chances at one depth. */
export type Look = readonly (readonly number[])[];

export interface Looks {
  /** Those of the last two depths, or only that of depth 0. */
  readonly looks: readonly Look[];
  readonly depth: number;
}

/** Searches all the positions equally deep, one turn further at a time. Depth 0 is searched whatever it costs. */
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
