// Compares the played move with the search's best move. Both are applied with the rules, not the search's
// state, so any legal move can be compared.
import { bestOf } from "../../bots/bot.ts";
import { Budget } from "../../bots/budget.ts";
import { asMove } from "../../bots/hextri/as-move.ts";
import { bestAction } from "../../bots/hextri/deepening.ts";
import { State } from "../../bots/hextri/state.ts";
import type { Random } from "../../bots/random.ts";
import { legalMoves } from "../../hextri/moves.ts";
import { formatMove, type Move } from "../../hextri/notation.ts";
import { moverOf, type HextriPosition } from "../../hextri/position.ts";
import { hextri } from "../../hextri/rules.ts";
import { itemAt, mean } from "../../lists.ts";
import type { Finding, Step, Work } from "../analyst.ts";
import { slipOf } from "../marks.ts";
import { bySeat } from "../shares.ts";
import { chancesAt, isOpening, outlookIn } from "./chances.ts";
import { looksAt } from "./looks.ts";

type Duel = Step<HextriPosition, Move>;

/** The smallest loss that is marked. Fewer than 1% of level 5's own moves appear to lose this much. */
const LEAST_LOSS = 0.1;

/** The loss must show at two depths, and the deeper one must be at least this. */
const LEAST_DEPTH = 2;

/**
 * In a crystal turn, even depth 0 plays out the rest of the turn for each action. With fewer nodes than this,
 * no search is made.
 */
const CRYSTAL_NODES = 10_000;

/** The equally likely positions that a move can lead to. */
export function outcomesOf({ before, move }: Pick<Duel, "before" | "move">): HextriPosition[] {
  const rolls = hextri.outcomes(before, move);
  return (rolls.length > 0 ? rolls : [undefined]).map((roll) => hextri.play(before, move, roll));
}

function candidateFor({ before, after }: Duel, nodes: number, random: Random): Move | undefined {
  if (isOpening(after) || (before.crystal && nodes < CRYSTAL_NODES)) return undefined;
  if (isOpening(before)) {
    const worth = (move: Move): number =>
      itemAt(chancesAt(hextri.play(before, move, undefined), 2), moverOf(before));
    return bestOf(legalMoves(before), worth);
  }
  const state = new State(before);
  const { action } = bestAction(
    state,
    { ...outlookIn(before), depth: 20, error: 0 },
    { random, budget: new Budget(nodes) },
  );
  return asMove(state, action);
}

/** The player's last move in the same crystal turn, up to the first roll, which could have changed the plan. */
function endOfPlan(step: Duel, later: readonly Duel[]): Duel {
  let last = step;
  for (const next of later) {
    if (last.chance !== undefined || last.after.crystal === null || next.before.crystal === null) break;
    last = next;
  }
  return last;
}

/** The chances before any roll, indexed by move and then by depth. */
function compare(
  moves: readonly Pick<Duel, "before" | "move">[],
  nodes: number,
): { lines: number[][][]; depth: number } {
  const outcomes = moves.map(outcomesOf);
  const all = outcomes.flat();
  const { looks, depth } = looksAt(all, nodes);
  const lines = outcomes.map((positions) =>
    looks.map((look) =>
      bySeat(
        positions.map((position) => itemAt(look, all.indexOf(position))),
        mean,
      ),
    ),
  );
  return { lines, depth };
}

export interface Decision extends Pick<Finding, "chances" | "slip"> {
  /** The move looks like a slip, but the search was too shallow to be sure. */
  readonly isSuspect?: boolean;
}

export function* judgeDecision(
  step: Duel,
  later: readonly Duel[],
  nodes: number,
  random: Random,
): Work<Decision> {
  const { before } = step;
  const seat = moverOf(before);
  const candidate = candidateFor(step, nodes, random);
  yield;
  const isOther = candidate !== undefined && formatMove(candidate) !== formatMove(step.move);
  // The search only approximates the rest of a crystal turn, so a move is worth at least what its player
  // achieved with it.
  const own = [...new Set([step, endOfPlan(step, later)])];
  const { lines, depth } = compare(isOther ? [...own, { before, move: candidate }] : own, nodes);
  const worthOf = (looks: number[][]): number => mean(looks.map((look) => itemAt(look, seat)));
  const played = bestOf(lines.slice(0, own.length), worthOf);
  const better = bestOf(lines, worthOf);
  const chances = bySeat(better, mean);
  const losses = better.map((look, index) => itemAt(look, seat) - itemAt(itemAt(played, index), seat));
  if (!isOther) return { chances };
  if (depth < LEAST_DEPTH) return { chances, isSuspect: Math.max(...losses) >= LEAST_LOSS };
  if (Math.min(...losses) < LEAST_LOSS) return { chances };
  return {
    chances,
    slip: slipOf(formatMove(candidate), { better: worthOf(better), played: worthOf(played) }),
  };
}
