import { DIE } from "../../hextri/battle.ts";
import type { Move } from "../../hextri/notation.ts";
import type { HextriPosition } from "../../hextri/position.ts";
import { itemAt, mean } from "../../lists.ts";
import type { Analyst, Brief, Estimate, Step } from "../analyst.ts";
import { bySeat, certain, minus } from "../shares.ts";
import { chancesAt } from "./chances.ts";
import { judgeDecision, outcomesOf } from "./decision.ts";
import { looksAt } from "./looks.ts";

/**
 * The node budget of one search, and the total for one search of every move. A move takes two searches, and
 * an attack three.
 */
const NODES = { search: 110_000, game: 6_500_000 };

/** A long game has a small budget for each move, so up to this many suspect moves are searched again in full. */
const SECOND_LOOKS = 20;

/**
 * The chances after the actual roll, minus the average of all four. The error is how far the two depths are
 * from their mean.
 */
function luckOfRoll(step: Step<HextriPosition, Move>, nodes: number): Estimate {
  const face = DIE.findIndex((each) => each === step.chance);
  const lucks = looksAt(outcomesOf(step), nodes).looks.map((look) =>
    minus(itemAt(look, face), bySeat(look, mean)),
  );
  return {
    values: bySeat(lucks, mean),
    errors: bySeat(lucks, (each) => (Math.max(...each) - Math.min(...each)) / 2),
  };
}

export function hextriAnalyst({ effort, moves }: Brief): Analyst<HextriPosition, Move> {
  let secondLooks = SECOND_LOOKS;
  return {
    glance: (position) => chancesAt(position, 0),

    *start(position) {
      yield;
      return certain(chancesAt(position, 0));
    },

    weight: ({ chance }) => (chance === undefined ? 2 : 3),

    *judge(step, later, random) {
      // A node takes longer with more sides, so the budget shrinks with their number.
      const full = (effort * NODES.search * 2) / step.before.sides.length;
      const nodes = full * Math.min(1, NODES.game / NODES.search / moves);
      let decision = yield* judgeDecision(step, later, nodes, random);
      if (decision.isSuspect && nodes < full && secondLooks-- > 0)
        decision = yield* judgeDecision(step, later, full, random);
      if (step.chance === undefined) return decision;
      yield;
      return { ...decision, luck: luckOfRoll(step, nodes) };
    },
  };
}
