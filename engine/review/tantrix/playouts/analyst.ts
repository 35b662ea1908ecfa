// Analyses a game of three or four by playouts.
import { encodePlacement } from "../../../bots/tantrix/board.ts";
import { legalMoves } from "../../../tantrix/moves.ts";
import type { Placement, TantrixPosition } from "../../../tantrix/position.ts";
import type { Analyst, Estimate, ReviewedMove } from "../../analyst.ts";
import { budgetShareFor, analyseDecision } from "./decision.ts";
import { luckOfEarlyDraw, luckOfLateDraw } from "./draw-luck.ts";
import { isLate, NODES, planFor } from "./budgets.ts";
import { simulate } from "./simulate.ts";

export function playoutAnalyst(effort: number): Analyst<TantrixPosition, Placement> {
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
      const choice = budgetShareFor(legalMoves(before).length) * (NODES.candidate + 4 * NODES.simulate);
      return NODES.simulate + choice + (isLate(before) ? NODES.lateDraw : NODES.earlyDraw / 2);
    },

    *analyse(reviewed, [next], random) {
      const { before, after } = reviewed;
      const { played, ...decision } = yield* analyseDecision(reviewed, effort, random);
      yield;
      if (isLate(before)) return { ...decision, luck: luckOfLateDraw(reviewed, effort, random) };
      if (legalMoves(before).length === 1) onlyMoves.set(reviewed, played);
      const nobodyLeft = next !== undefined && next.before.left?.length === after.left?.length;
      const following = nobodyLeft ? onlyMoves.get(next) : undefined;
      return { ...decision, luck: luckOfEarlyDraw(after, played, following, effort, random) };
    },

    estimateMove(position, move, random) {
      const plan = planFor(position, effort * NODES.estimate);
      return { chances: simulate(position, encodePlacement(move), plan, random.bits()).values };
    },
  };
}
