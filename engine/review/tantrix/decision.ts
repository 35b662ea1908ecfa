// Compares the played move with the search's best move, using fresh playouts that had no part in choosing it.
import { Budget } from "../../bots/budget.ts";
import type { Random } from "../../bots/random.ts";
import { Board, encode } from "../../bots/tantrix/board.ts";
import { bestByPlayouts } from "../../bots/tantrix/halving.ts";
import { bestByTree } from "../../bots/tantrix/tree.ts";
import { itemAt } from "../../lists.ts";
import { legalMoves } from "../../tantrix/moves.ts";
import { formatMove } from "../../tantrix/notation.ts";
import type { Placement, TantrixPosition } from "../../tantrix/position.ts";
import type { Estimate, Finding, Step, Work } from "../analyst.ts";
import { slipOf, SURE } from "../marks.ts";
import { difference } from "../shares.ts";
import { isLate, NODES, planFor } from "./plans.ts";
import { pooled, trial } from "./trial.ts";

/**
 * The smallest loss that is marked. Playouts do not play like people, so a smaller loss may be their bias,
 * however often it is measured.
 */
const LEAST_LOSS = 0.06;

/**
 * Both moves are simulated this many times before a slip is marked. Most moves are cleared by the first
 * simulation.
 */
const TRIALS = 4;

/** A choice among fewer moves than this gets a smaller share of the search. */
const WIDE_CHOICE = 20;

export const breadthOf = (moves: number): number => (moves > 1 ? Math.min(1, moves / WIDE_CHOICE) : 0);

function candidateIn(position: TantrixPosition, effort: number, random: Random): Placement | undefined {
  const moves = legalMoves(position);
  if (moves.length < 2) return undefined;
  const codes = moves.map(encode);
  const budget = new Budget(effort * NODES.candidate * breadthOf(moves.length));
  const best = (isLate(position) ? bestByTree : bestByPlayouts)(new Board(position), codes, {
    random,
    budget,
  });
  return moves[codes.indexOf(best)];
}

export interface Decision extends Pick<Finding, "chances" | "slip"> {
  /** The first simulation of the played move. It is unbiased, because it is run whatever its result. */
  readonly played: Estimate;
}

export function* judgeDecision(
  { before, move }: Step<TantrixPosition, Placement>,
  effort: number,
  random: Random,
): Work<Decision> {
  const candidate = candidateIn(before, effort, random);
  yield;
  const plan = planFor(before, effort * NODES.trial);
  if (!candidate || encode(candidate) === encode(move)) {
    const played = trial(before, encode(move), plan, random.bits());
    return { chances: played.values, played };
  }
  const seat = before.toMove ?? 0;
  const ofPlayed: Estimate[] = [];
  const ofBetter: Estimate[] = [];
  for (;;) {
    const seed = random.bits();
    ofPlayed.push(trial(before, encode(move), plan, seed));
    ofBetter.push(trial(before, encode(candidate), plan, seed));
    yield;
    const [played, better] = [pooled(ofPlayed), pooled(ofBetter)];
    // The same shuffles can only bring the two closer together, so this error is on the safe side.
    const gap = difference(better, played);
    const [loss, error] = [itemAt(gap.values, seat), itemAt(gap.errors, seat)];
    const found = { chances: (loss > 0 ? better : played).values, played: itemAt(ofPlayed, 0) };
    if (ofPlayed.length < TRIALS && loss + error / 2 >= LEAST_LOSS) continue;
    if (ofPlayed.length < TRIALS || loss < Math.max(LEAST_LOSS, SURE * error)) return found;
    const chances = { better: itemAt(better.values, seat), played: itemAt(played.values, seat) };
    return { ...found, slip: slipOf(formatMove(candidate), chances) };
  }
}
