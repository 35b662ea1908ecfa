import { DIE } from "../../hextri/battle.ts";
import type { Move } from "../../hextri/notation.ts";
import type { HextriPosition } from "../../hextri/position.ts";
import { itemAt, mean } from "../../lists.ts";
import type { Analyst, Brief, Estimate, Step } from "../analyst.ts";
import { bySeat, certain, minus } from "../shares.ts";
import { chancesAt } from "./chances.ts";
import { judgeDecision, outcomesOf } from "./decision.ts";
import { looksAt } from "./looks.ts";

/** For one search, and for one of every move of a long game. Each move has two, and an attack three. */
const NODES = { search: 110_000, game: 6_500_000 };

/** A long game leaves little for each move, so this many that look bad get a full search. */
const SECOND_LOOKS = 20;

/** The roll against the average of the four. Its error is how far the two depths are from their mean. */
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
      // A node takes the longer, the more sides there are.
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
