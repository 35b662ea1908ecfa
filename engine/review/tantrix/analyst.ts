import { isEndgame, tilesLeft } from "../../bots/tantrix/endgame.ts";
import { legalMoves } from "../../tantrix/moves.ts";
import type { Placement, TantrixPosition } from "../../tantrix/position.ts";
import type { Analyst, Brief, Estimate, Step } from "../analyst.ts";
import { breadthOf, judgeDecision } from "./decision.ts";
import { luckOfEarlyDraw, luckOfLateDraw } from "./draw.ts";
import { judgeByProof } from "./endgame.ts";
import { isLate, NODES, planFor } from "./plans.ts";
import { Prover } from "./proofs.ts";
import { trial } from "./trial.ts";

/** With at most this many tiles in hand, solving a position takes almost no time. */
const QUICK_PROOF = 5;

export function tantrixAnalyst({ effort }: Brief): Analyst<TantrixPosition, Placement> {
  const prover = new Prover(effort);
  /** The estimates for early moves that were the only legal move. */
  const onlyMoves = new Map<Step, Estimate>();
  return {
    glance: (position, random) =>
      trial(position, undefined, planFor(position, Math.min(1, effort) * NODES.glance, false), random.bits())
        .values,

    *start(position, random) {
      yield;
      return trial(position, undefined, planFor(position, 2 * effort * NODES.trial), random.bits());
    },

    weight({ before }) {
      if (isEndgame(before) && tilesLeft(before) <= QUICK_PROOF) return NODES.glance;
      const choice = breadthOf(legalMoves(before).length) * (NODES.candidate + 4 * NODES.trial);
      if (isEndgame(before)) return NODES.trial + choice + NODES.proofs / 7;
      return NODES.trial + choice + (isLate(before) ? NODES.lateDraw : NODES.earlyDraw / 2);
    },

    *judge(step, [next], random) {
      const { before, after } = step;
      const proved = isEndgame(before) ? yield* judgeByProof(step, prover) : undefined;
      if (proved) return proved;
      const { played, ...decision } = yield* judgeDecision(step, effort, random);
      yield;
      if (isLate(before)) return { ...decision, luck: luckOfLateDraw(step, effort, random) };
      if (legalMoves(before).length === 1) onlyMoves.set(step, played);
      const nobodyLeft = next !== undefined && next.before.left?.length === after.left?.length;
      const following = nobodyLeft ? onlyMoves.get(next) : undefined;
      return { ...decision, luck: luckOfEarlyDraw(after, played, following, effort, random) };
    },
  };
}
