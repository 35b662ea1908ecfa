import { isEndgame, tilesLeft } from "../../bots/tantrix/endgame.ts";
import { legalMoves } from "../../tantrix/moves.ts";
import type { Placement, TantrixPosition } from "../../tantrix/position.ts";
import type { Analyst, AnalystOptions, Estimate, ReviewedMove } from "../analyst.ts";
import { budgetShareFor, analyseDecision } from "./decision.ts";
import { luckOfEarlyDraw, luckOfLateDraw } from "./draw-luck.ts";
import { analyseByProof } from "./endgame.ts";
import { isLate, NODES, planFor } from "./budgets.ts";
import { Prover } from "./proofs.ts";
import { simulate } from "./simulate.ts";

/** With at most this many tiles in hand, solving a position takes almost no time. */
const QUICK_PROOF_TILES = 5;

export function tantrixAnalyst({ effort }: AnalystOptions): Analyst<TantrixPosition, Placement> {
  const prover = new Prover(effort);
  /** The estimates for early moves that were the only legal move. */
  const onlyMoves = new Map<ReviewedMove, Estimate>();
  return {
    quickChances: (position, random) =>
      simulate(
        position,
        undefined,
        planFor(position, Math.min(1, effort) * NODES.quickChances, false),
        random.bits(),
      ).values,

    *start(position, random) {
      yield;
      return simulate(position, undefined, planFor(position, 2 * effort * NODES.simulate), random.bits());
    },

    weight({ before }) {
      if (isEndgame(before) && tilesLeft(before) <= QUICK_PROOF_TILES) return NODES.quickChances;
      const choice = budgetShareFor(legalMoves(before).length) * (NODES.candidate + 4 * NODES.simulate);
      if (isEndgame(before)) return NODES.simulate + choice + NODES.proofs / 7;
      return NODES.simulate + choice + (isLate(before) ? NODES.lateDraw : NODES.earlyDraw / 2);
    },

    *analyse(reviewed, [next], random) {
      const { before, after } = reviewed;
      const proved = isEndgame(before) ? yield* analyseByProof(reviewed, prover) : undefined;
      if (proved) return proved;
      const { played, ...decision } = yield* analyseDecision(reviewed, effort, random);
      yield;
      if (isLate(before)) return { ...decision, luck: luckOfLateDraw(reviewed, effort, random) };
      if (legalMoves(before).length === 1) onlyMoves.set(reviewed, played);
      const nobodyLeft = next !== undefined && next.before.left?.length === after.left?.length;
      const following = nobodyLeft ? onlyMoves.get(next) : undefined;
      return { ...decision, luck: luckOfEarlyDraw(after, played, following, effort, random) };
    },
  };
}
