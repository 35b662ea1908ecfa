// Proves bounds on the result of a two-player endgame: first who wins, and then by how much.
import { Budget } from "../../bots/budget.ts";
import { SearchBoard, encodePlacement } from "../../bots/tantrix/board.ts";
import { nextGoal, tilesLeft, UNKNOWN, type Bounds } from "../../bots/tantrix/endgame.ts";
import { EndgameSearch } from "../../bots/tantrix/endgame/search.ts";
import { itemAt, sum } from "../../lists.ts";
import { legalMoves } from "../../tantrix/moves.ts";
import { seatsInPlay, type Placement, type TantrixPosition } from "../../tantrix/position.ts";
import { scores } from "../../tantrix/scoring.ts";
import type { Pausable } from "../analyst.ts";
import { NODES } from "./budgets.ts";

export interface Proof extends Bounds {
  /** A move that reaches `lower`, unless the bound was known beforehand. */
  readonly move?: Placement;
}

const NODES_PER_YIELD = 200_000;

/** 0 for a loss, 0.5 for a draw and 1 for a win, or `undefined` if the bounds leave the result open. */
export const resultOf = ({ lower, upper }: Bounds): number | undefined =>
  Math.sign(lower) === Math.sign(upper) ? (1 + Math.sign(lower)) / 2 : undefined;

/** The bounds from the other seat's point of view. Subtracting from 0 avoids a negative zero. */
const negated = ({ lower, upper }: Bounds): Bounds => ({ lower: 0 - upper, upper: 0 - lower });

/** Solves the positions of one game, with one shared node budget. */
export class Prover {
  readonly #effort: number;
  #nodes: number;
  readonly #proofs = new Map<string, Proof>();

  constructor(effort: number) {
    this.#effort = effort;
    this.#nodes = effort * NODES.proofs;
  }

  *boundsFor(seat: number, position: TantrixPosition): Pausable<Bounds> {
    if (position.toMove !== null) {
      const proof = yield* this.prove(position);
      return position.toMove === seat ? proof : negated(proof);
    }
    const points = scores(position);
    const margin = sum(seatsInPlay(position).map((each) => (each === seat ? 1 : -1) * itemAt(points, each)));
    return { lower: margin, upper: margin };
  }

  /**
   * Proves bounds for the seat to move. `played` bounds one of its moves, which saves a search if that is the
   * only legal move.
   */
  *prove(position: TantrixPosition, played = UNKNOWN): Pausable<Proof> {
    const key = JSON.stringify([position.board, position.left, position.toMove]);
    const upper = legalMoves(position).length === 1 ? played.upper : UNKNOWN.upper;
    const proof = this.#proofs.get(key) ?? (yield* this.#search(position, { lower: played.lower, upper }));
    this.#proofs.set(key, proof);
    return proof;
  }

  *#search(position: TantrixPosition, known: Bounds): Pausable<Proof> {
    let proof: Proof = known;
    if (this.#nodes <= 0 || known.lower === known.upper) return proof;
    const moves = new Map(legalMoves(position).map((move) => [encodePlacement(move), move]));
    const budget = new Budget(Math.min(1, this.#effort) * NODES_PER_YIELD);
    const board = new SearchBoard(position);
    const search = new EndgameSearch(board, tilesLeft(position), budget);
    const nodesAtStart = this.#nodes;
    while (proof.lower < proof.upper) {
      const allowed = this.#effort * (resultOf(proof) === undefined ? NODES.result : NODES.margin);
      if (nodesAtStart - this.#nodes >= Math.min(nodesAtStart, allowed)) break;
      const goal = nextGoal(proof, board.finalMargin(board.mover));
      const isReached = search.reaches(goal);
      if (isReached !== undefined) {
        proof = isReached
          ? { ...proof, lower: goal, move: moves.get(search.move) }
          : { ...proof, upper: goal - 1 };
        continue;
      }
      // The transposition table keeps the finished work, so repeating the test resumes about where it stopped.
      this.#nodes -= budget.spent;
      budget.spent = 0;
      yield;
    }
    this.#nodes -= budget.spent;
    return proof;
  }
}
