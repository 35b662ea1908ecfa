import { Budget } from "../../bots/budget.ts";
import type { HextriPosition } from "../../hextri/position.ts";
import type { Work } from "../analyst.ts";
import { chancesAt } from "./chances.ts";

/** The first two are searched whatever they cost, since it takes two to tell a finding from noise. */
const DEPTHS = { first: 1, last: 8 };

/** The next depth takes at least so many times the nodes, and is not begun without them. */
const GROWTH = 2;

/** By position, the chances at one depth. */
export type Look = readonly (readonly number[])[];

/** Searches all the positions equally deep, one turn further at a time, and gives the last two looks. */
export function* looksAt(positions: readonly HextriPosition[], nodes: number): Work<readonly Look[]> {
  const looks: Look[] = [];
  let spent = 0;
  for (let depth = DEPTHS.first; depth <= DEPTHS.last; depth++) {
    const budget = new Budget(looks.length < 2 ? Infinity : nodes - spent);
    const look = positions.map((position) => chancesAt(position, depth, budget));
    if (budget.isSpent) break;
    looks.push(look);
    spent += budget.spent;
    if (looks.length >= 2 && spent + GROWTH * budget.spent >= nodes) break;
  }
  yield;
  return looks.slice(-2);
}
