import { legalMoves } from "../../tantrix/moves.ts";
import { bagSize, type Placement, type TantrixPosition } from "../../tantrix/position.ts";
import type { Analyst, Brief } from "../analyst.ts";
import { breadthOf, judgeDecision } from "./decision.ts";
import { luckOfDraw } from "./draw.ts";
import { judgeByProof } from "./endgame.ts";
import { isLate, NODES, planFor } from "./plans.ts";
import { isEndgame, Prover, tilesLeft } from "./proofs.ts";
import { trial } from "./trial.ts";

/** With up to so many tiles in hand, a proof takes next to no time. */
const QUICK_PROOF = 5;

export function tantrixAnalyst({ effort }: Brief): Analyst<TantrixPosition, Placement> {
  const prover = new Prover(effort);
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
      const draw = isLate(before) ? NODES.draws : NODES.trial;
      return NODES.trial + choice + (bagSize(before) > 1 ? draw : 0);
    },

    *judge(step, _later, random) {
      const proved = isEndgame(step.before) ? yield* judgeByProof(step, prover) : undefined;
      if (proved) return proved;
      const { played, ...decision } = yield* judgeDecision(step, effort, random);
      yield;
      return { ...decision, luck: luckOfDraw(step, played, effort, random) };
    },
  };
}
