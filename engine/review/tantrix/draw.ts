// What a draw gave: the chances with the tile that came, against those with any tile of the bag.
import type { Random } from "../../bots/random.ts";
import { itemAt, range } from "../../lists.ts";
import { bagOf, type Placement, type TantrixPosition } from "../../tantrix/position.ts";
import { play } from "../../tantrix/turn.ts";
import type { Estimate, Luck, Step } from "../analyst.ts";
import { average, difference } from "../shares.ts";
import { NODES, planFor } from "./plans.ts";
import { pooled, trial } from "./trial.ts";

/** The tile that came weighs as much as all the others together, so it gets so many trees. */
const TREES = 5;

/**
 * `played` is a trial of the move under every draw. `next` is the same for the next move, if that had no
 * alternative: then it is a trial of this draw too, and using it twice keeps its noise out of the game's total.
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
  return difference(trial(after, undefined, plan, random.bits()), played);
}

/** A tree that knows the tile plays better than one that does not, which would pass for luck. So each has its own. */
export function luckOfLateDraw(
  { before, move, after }: Step<TantrixPosition, Placement>,
  effort: number,
  random: Random,
): Luck | undefined {
  const rest = bagOf(after);
  if (rest.length === 0) return undefined;
  const plan = planFor(after, (effort * NODES.lateDraw) / (rest.length + TREES));
  const drawn = pooled(range(TREES).map(() => trial(after, undefined, plan, random.bits())));
  const others = average(rest.map((tile) => trial(play(before, move, tile), undefined, plan, random.bits())));
  const { values, errors } = difference(drawn, {
    values: others.values,
    // Trees for different tiles cannot show how much trees differ. Those for the drawn tile do.
    errors: others.errors.map((error, seat) =>
      Math.max(error, itemAt(drawn.errors, seat) * Math.sqrt(TREES / rest.length)),
    ),
  });
  // The average is over the whole bag, the drawn tile included.
  const share = rest.length / (rest.length + 1);
  return { values: values.map((value) => share * value), errors: errors.map((error) => share * error) };
}
