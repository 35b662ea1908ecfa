// What a draw gave: the chances with the tile that came, against those with any tile of the bag.
import type { Random } from "../../bots/random.ts";
import { itemAt, range } from "../../lists.ts";
import { bagOf, type Placement, type TantrixPosition } from "../../tantrix/position.ts";
import { play } from "../../tantrix/turn.ts";
import type { Estimate, Step } from "../analyst.ts";
import { bySeat, difference, mean } from "../shares.ts";
import { isLate, NODES, planFor } from "./plans.ts";
import { pooled, trial } from "./trial.ts";

/** The tile that came weighs as much as all the others together, so it gets so many trees. */
const TREES = 5;

/** `played` is a trial of the move under every draw. */
export function luckOfDraw(
  { before, move, after }: Step<TantrixPosition, Placement>,
  played: Estimate,
  effort: number,
  random: Random,
): Estimate | undefined {
  const bag = bagOf(before);
  if (bag.length < 2) return undefined;
  if (!isLate(before)) {
    return difference(
      trial(after, undefined, planFor(after, effort * NODES.trial, false), random.bits()),
      played,
    );
  }
  // A tree that knows the tile plays better than one that does not, which would pass for luck. So each has its own.
  const rest = bagOf(after);
  const plan = planFor(after, (effort * NODES.draws) / (rest.length + TREES));
  const drawn = pooled(range(TREES).map(() => trial(after, undefined, plan, random.bits())));
  const others = rest.map((tile) => trial(play(before, move, tile), undefined, plan, random.bits()));
  const within = bySeat(
    others.map(({ errors }) => errors),
    (errors) => Math.hypot(...errors) / others.length,
  );
  const { values, errors } = difference(drawn, {
    values: bySeat(
      others.map((other) => other.values),
      mean,
    ),
    // Trees for different tiles cannot show how much trees differ. Those for the drawn tile do.
    errors: within.map((error, seat) =>
      Math.max(error, itemAt(drawn.errors, seat) * Math.sqrt(TREES / others.length)),
    ),
  });
  const share = rest.length / bag.length;
  return { values: values.map((value) => share * value), errors: errors.map((error) => share * error) };
}
