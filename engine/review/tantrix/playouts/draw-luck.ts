// The luck of a draw: the chances with the drawn tile, compared with the average over all tiles in the bag.
import type { Random } from "../../../bots/random.ts";
import { itemAt, range } from "../../../lists.ts";
import { bagOf, type Placement, type TantrixPosition } from "../../../tantrix/position.ts";
import { play } from "../../../tantrix/turn.ts";
import type { Estimate, Luck, ReviewedMove } from "../../analyst.ts";
import { average, difference } from "../../estimates.ts";
import { NODES, planFor } from "./budgets.ts";
import { pooled, simulate } from "./simulate.ts";

/** The drawn tile gets this many search trees, because it weighs as much as all the other tiles together. */
const TREES = 5;

/**
 * `played` estimates the move over all draws. `next` does the same for the next move, if that was the only
 * legal one. It then also estimates the position after this draw, and using it twice cancels its noise in the
 * game's total.
 */
export function luckOfEarlyDraw(
  after: TantrixPosition,
  played: Estimate,
  next: Estimate | undefined,
  effort: number,
  random: Random,
): Luck {
  if (next) return { ...difference(next, played), cancelled: next.errors };
  const plan = planFor(after, effort * NODES.earlyDraw, false);
  return difference(simulate(after, undefined, plan, random.bits()), played);
}

/**
 * Each tile gets its own search tree. A tree that knows the tile plays better than one that does not, and
 * that would look like luck.
 */
export function luckOfLateDraw(
  { before, move, after }: ReviewedMove<TantrixPosition, Placement>,
  effort: number,
  random: Random,
): Luck | undefined {
  const rest = bagOf(after);
  if (rest.length === 0) return undefined;
  const plan = planFor(after, (effort * NODES.lateDraw) / (rest.length + TREES));
  const drawn = pooled(range(TREES).map(() => simulate(after, undefined, plan, random.bits())));
  const others = average(
    rest.map((tile) => simulate(play(before, move, tile), undefined, plan, random.bits())),
  );
  const { values, errors } = difference(drawn, {
    values: others.values,
    // The variance between trees can be measured only on the drawn tile, which has several.
    errors: others.errors.map((error, seat) =>
      Math.max(error, itemAt(drawn.errors, seat) * Math.sqrt(TREES / rest.length)),
    ),
  });
  // The average is over the whole bag, the drawn tile included.
  const share = rest.length / (rest.length + 1);
  return { values: values.map((value) => share * value), errors: errors.map((error) => share * error) };
}
