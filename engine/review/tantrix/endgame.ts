// Analyses a move of a two-player endgame with the exact solver.
import { formatMove } from "../../tantrix/notation.ts";
import { seatsInPlay, type Placement, type TantrixPosition } from "../../tantrix/position.ts";
import type { MoveAnalysis, ReviewedMove, Pausable } from "../analyst.ts";
import { slipOf } from "../grades.ts";
import { resultOf, type Prover } from "./proofs.ts";

/** Returns `undefined` unless the result is proved both before and after the move. */
export function* analyseByProof(
  { before, after }: ReviewedMove<TantrixPosition, Placement>,
  prover: Prover,
): Pausable<MoveAnalysis | undefined> {
  const seat = before.toMove ?? 0;
  const played = yield* prover.boundsFor(seat, after);
  const result = resultOf(played);
  if (result === undefined) return undefined;
  const best = yield* prover.prove(before, played);
  const bestResult = resultOf(best);
  if (bestResult === undefined) return undefined;

  const shareOf = (each: number): number => (each === seat ? bestResult : 1 - bestResult);
  const isExact = best.lower === best.upper && played.lower === played.upper;
  const better = best.lower > played.upper ? best.move : undefined;
  return {
    chances: before.colours.map((_, each) => (seatsInPlay(before).includes(each) ? shareOf(each) : 0)),
    ...(isExact && { exact: { best: best.lower, played: played.lower } }),
    ...(better && { slip: slipOf(formatMove(better), { better: bestResult, played: result }) }),
  };
}
