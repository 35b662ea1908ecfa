// Turns a search's estimates into winning chances that match how often games are won from there.
import { sum } from "../lists.ts";

/** No estimate is lower than this, so that only a proved result is 0 or 1. */
const LEAST_ESTIMATE = 0.004;

/**
 * Temperature scaling: raises each estimate to `power`, and scales them to sum to 1. A power below 1 makes the
 * favourite less certain. A seat that is not among the `contenders` cannot win, and gets 0.
 */
export function calibrated(
  estimates: readonly number[],
  contenders: readonly number[],
  power: number,
): number[] {
  const weights = estimates.map((estimate, seat) =>
    contenders.includes(seat) ? Math.max(LEAST_ESTIMATE, estimate) ** power : 0,
  );
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}
