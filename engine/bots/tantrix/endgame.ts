// The endgame solver. Once the bag is empty nothing is hidden, so alpha-beta search can solve a two-player
// game exactly.
import { sum } from "../../lists.ts";
import { bagSize, handOf, seatsInPlay, type TantrixPosition } from "../../tantrix/position.ts";
import type { Budget } from "../budget.ts";
import { hash32 } from "../random.ts";
import { MAX_MOVES, type SearchBoard } from "./board.ts";
import { heuristicScore } from "./heuristic.ts";
import { moveCell, CELLS, moveFace } from "./lookup-tables.ts";

export const isEndgame = (position: TantrixPosition): boolean =>
  bagSize(position) === 0 && seatsInPlay(position).length === 2;

/** The number of tiles in the hands of the seats that are still in play. */
export const tilesLeft = (position: TantrixPosition): number =>
  sum(seatsInPlay(position).map((seat) => handOf(position, seat).length));

/** A move, and a margin that it is proved to reach. */
export interface EndgameSolution {
  readonly move: number;
  readonly margin: number;
  /** Whether it is also proved that no other move does better. */
  readonly exact: boolean;
}

/** Greater than any margin: a loop of all 42 tiles of a colour would score 84. */
export const INFINITE_MARGIN = 100;

/** Moves are ordered by their heuristic score plus the history heuristic. Only the first few are sorted. */
const HISTORY_WEIGHT = 5;
const SORTED_MOVES = 12;

const TABLE_SIZE = 1 << 18;
/**
 * An entry of the transposition table holds a check hash, a lower bound, an upper bound and the last cutoff
 * move.
 */
const ENTRY_SIZE = 4;

export class EndgameSolver {
  /** The move that caused a cutoff in the position that was searched last. */
  cutoffMove = 0;
  /** Set when the budget runs out. From then on, the search's results are invalid. */
  aborted = false;
  readonly #board: SearchBoard;
  readonly #budget: Budget;
  readonly #seat: number;
  readonly #other: number;
  readonly #transpositions = new Int32Array(TABLE_SIZE * ENTRY_SIZE);
  /** The history heuristic: how often each move has caused a cutoff. Indexed by a hash of the move. */
  readonly #history = new Float32Array(CELLS * 16);
  readonly #lists: Int32Array[] = [];
  readonly #orderScores: Float32Array[] = [];

  constructor(board: SearchBoard, budget: Budget) {
    this.#board = board;
    this.#budget = budget;
    this.#seat = board.mover;
    this.#other = board.seats.find((seat) => seat !== board.mover)!;
  }

  /**
   * A null-window search: tests whether the root mover's margin reaches `goal`. Returns a lower bound if it
   * does, and an upper bound if not.
   */
  test(goal: number, left: number, hash: number, checkHash: number): number {
    const board = this.#board;
    const list = (this.#lists[left] ??= new Int32Array(MAX_MOVES));
    if (left <= 1) return this.#lastTile(goal, list);
    if (this.#budget.isSpent) this.aborted = true;

    const transpositions = this.#transpositions;
    const turn = 1 + board.mover * 2 + Number(board.freeMoveMade);
    const at = ((hash + turn) & (TABLE_SIZE - 1)) * ENTRY_SIZE;
    const isKnown = transpositions[at] === (checkHash ^ turn);
    const lower = isKnown ? transpositions[at + 1]! : -INFINITE_MARGIN;
    const upper = isKnown ? transpositions[at + 2]! : INFINITE_MARGIN;
    if (board.depth > 0 && (lower >= goal || upper < goal)) return lower >= goal ? lower : upper;

    const count = board.legalMoves(list);
    if (count === 0) return board.finalMargin(this.#seat);
    const orderScores = this.#scoreMoves(list, count, left, isKnown ? transpositions[at + 3]! : 0);
    const isMaximising = board.mover === this.#seat;
    let best = isMaximising ? -INFINITE_MARGIN : INFINITE_MARGIN;
    let cutoffMove = 0;
    for (let index = 0; index < count && cutoffMove === 0; index++) {
      const move = takeBest(list, orderScores, index, count);
      this.#budget.spent++;
      board.play(move);
      const value = this.test(goal, left - 1, hash ^ hash32(move), checkHash ^ hash32(~move));
      board.undo();
      if (this.aborted) return 0;
      best = isMaximising ? Math.max(best, value) : Math.min(best, value);
      if (value >= goal === isMaximising) cutoffMove = move;
    }
    if (cutoffMove !== 0) this.#history[historyIndex(cutoffMove)]! += left * left;
    transpositions[at] = checkHash ^ turn;
    transpositions[at + 1] = best >= goal ? best : lower;
    transpositions[at + 2] = best >= goal ? upper : best;
    transpositions[at + 3] = this.cutoffMove = cutoffMove;
    return best;
  }

  /** Scores the moves of the last tile without playing them. */
  #lastTile(goal: number, list: Int32Array): number {
    const board = this.#board;
    const count = board.legalMoves(list);
    if (count === 0) return board.finalMargin(this.#seat);
    const isMaximising = board.mover === this.#seat;
    let best = isMaximising ? -INFINITE_MARGIN : INFINITE_MARGIN;
    for (let index = 0; index < count; index++) {
      const move = list[index]!;
      const value = board.lines.scoreAfter(move, this.#seat) - board.lines.scoreAfter(move, this.#other);
      best = isMaximising ? Math.max(best, value) : Math.min(best, value);
      this.cutoffMove = move;
      if (value >= goal === isMaximising) break;
    }
    return best;
  }

  #scoreMoves(list: Int32Array, count: number, left: number, first: number): Float32Array {
    const orderScores = (this.#orderScores[left] ??= new Float32Array(MAX_MOVES));
    for (let index = 0; index < count; index++) {
      const move = list[index]!;
      orderScores[index] =
        move === first
          ? Infinity
          : heuristicScore(this.#board, move) +
            HISTORY_WEIGHT * Math.sqrt(this.#history[historyIndex(move)]!);
    }
    return orderScores;
  }
}

const historyIndex = (move: number): number => (moveCell(move) + moveFace(move) * 1103) & (CELLS * 16 - 1);

/**
 * One step of a selection sort: takes the best move from `index` on. Most nodes are cut off after a move or
 * two.
 */
function takeBest(list: Int32Array, orderScores: Float32Array, index: number, count: number): number {
  let best = index;
  if (index < SORTED_MOVES)
    for (let other = index + 1; other < count; other++)
      if (orderScores[other]! > orderScores[best]!) best = other;
  const move = list[best]!;
  list[best] = list[index]!;
  orderScores[best] = orderScores[index]!;
  return move;
}

/**
 * MTD(f): narrows the margin from both sides, starting from the current scores. `left` is the number of tiles
 * in hand.
 */
export function solve(board: SearchBoard, left: number, budget: Budget): EndgameSolution | undefined {
  const solver = new EndgameSolver(board, budget);
  let proved: Omit<EndgameSolution, "exact"> | undefined;
  let upper = INFINITE_MARGIN;
  for (let goal = board.finalMargin(board.mover); proved?.margin !== upper;) {
    const value = solver.test(goal, left, 0, 0);
    if (solver.aborted) break;
    if (value >= goal) proved = { move: solver.cutoffMove, margin: value };
    else upper = value;
    goal = value >= goal ? value + 1 : value;
  }
  return proved && { ...proved, exact: proved.margin === upper };
}
