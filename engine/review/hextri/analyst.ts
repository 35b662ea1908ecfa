import { DIE } from "../../hextri/battle.ts";
import type { Move } from "../../hextri/notation.ts";
import type { HextriPosition } from "../../hextri/position.ts";
import { itemAt } from "../../lists.ts";
import type { Analyst, Brief, Estimate, Step, Work } from "../analyst.ts";
import { bySeat, certain, mean, minus } from "../shares.ts";
import { chancesAt } from "./chances.ts";
import { judgeDecision, outcomesOf } from "./decision.ts";
import { looksAt } from "./looks.ts";

/** For finding one move, and for finding all those of a long game. */
const NODES = { move: 60_000, game: 4_000_000 };

/** The roll against the average of the four. Its error is how far the two depths are from their mean. */
function* luckOfRoll(step: Step<HextriPosition, Move>, roll: number, nodes: number): Work<Estimate> {
  const looks = yield* looksAt(outcomesOf(step), nodes);
  const lucks = looks.map((look) =>
    minus(
      itemAt(
        look,
        DIE.findIndex((face) => face === roll),
      ),
      bySeat(look, mean),
    ),
  );
  return {
    values: bySeat(lucks, mean),
    errors: bySeat(lucks, (each) => (Math.max(...each) - Math.min(...each)) / 2),
  };
}

export function hextriAnalyst({ effort, moves }: Brief): Analyst<HextriPosition, Move> {
  const nodes = effort * Math.min(NODES.move, NODES.game / moves);
  return {
    glance: (position) => chancesAt(position, 1),
    *start(position) {
      yield;
      return certain(chancesAt(position, 1));
    },
    weight: ({ chance }) => (chance === undefined ? 3 : 4),
    *judge(step, later, random) {
      const decision = yield* judgeDecision(step, later, nodes, random);
      if (step.chance === undefined) return decision;
      return { ...decision, luck: yield* luckOfRoll(step, step.chance, nodes / 2) };
    },
  };
}
