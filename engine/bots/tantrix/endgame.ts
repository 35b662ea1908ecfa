// The endgame solver. Once the bag is empty nothing is hidden, so alpha-beta search can solve a two-player
// game exactly.
import { sum } from "../../lists.ts";
import { bagSize, handOf, seatsInPlay, type TantrixPosition } from "../../tantrix/position.ts";
import type { Budget } from "../budget.ts";
import { scrambled } from "../random.ts";
import { MOST_MOVES, type Board } from "./board.ts";
import { glance } from "./glance.ts";
import { cellIn, CELLS, faceIn } from "./tables.ts";

export const isEndgame = (position: TantrixPosition): boolean =>
  bagSize(position) === 0 && seatsInPlay(position).length === 2;

/** The number of tiles in the hands of the seats that are still in play. */
export const tilesLeft = (position: TantrixPosition): number =>
  sum(seatsInPlay(position).map((seat) => handOf(position, seat).length));

/** A move, and a margin that it is proved to reach. */
export interface Solution {
  readonly move: number;
  readonly margin: number;
  /** Whether it is also proved that no other move does better. */
  readonly exact: boolean;
}

/** Greater than any margin: a loop of all 42 tiles of a colour would score 84. */
export const BEYOND = 100;

/** Moves are ordered by their heuristic score plus the history heuristic. Only the first few are sorted. */
const HISTORY_WEIGHT = 5;
const SORTED_MOVES = 12;

const TABLE_SIZE = 1 << 18;
/**
 * An entry of the transposition table holds a check hash, a lower bound, an upper bound and the last cutoff
 * move.
 */
const ENTRY = 4;

export class Solver {
  /** The move that caused a cutoff in the position that was searched last. */
  decisive = 0;
  /** Set when the budget runs out. From then on, the search's results are invalid. */
  gaveUp = false;
  readonly #board: Board;
  readonly #budget: Budget;
  readonly #seat: number;
  readonly #other: number;
  readonly #table = new Int32Array(TABLE_SIZE * ENTRY);
  /** The history heuristic: how often each move has caused a cutoff. Indexed by a hash of the move. */
  readonly #history = new Float32Array(CELLS * 16);
  readonly #lists: Int32Array[] = [];
  readonly #ranks: Float32Array[] = [];

  constructor(board: Board, budget: Budget) {
    this.#board = board;
    this.#budget = budget;
    this.#seat = board.mover;
    this.#other = board.seats.find((seat) => seat !== board.mover)!;
  }

  /**
   * A null-window search: tests whether the root mover's margin reaches `goal`. Returns a lower bound if it
   * does, and an upper bound if not.
   */
  test(goal: number, left: number, hash: number, check: number): number {
    const board = this.#board;
    const list = (this.#lists[left] ??= new Int32Array(MOST_MOVES));
    if (left <= 1) return this.#lastTile(goal, list);
    if (this.#budget.isSpent) this.gaveUp = true;

    const table = this.#table;
    const turn = 1 + board.mover * 2 + Number(board.freeMoveMade);
    const at = ((hash + turn) & (TABLE_SIZE - 1)) * ENTRY;
    const isKnown = table[at] === (check ^ turn);
    const lower = isKnown ? table[at + 1]! : -BEYOND;
    const upper = isKnown ? table[at + 2]! : BEYOND;
    if (board.depth > 0 && (lower >= goal || upper < goal)) return lower >= goal ? lower : upper;

    const count = board.legalMoves(list);
    if (count === 0) return board.finalMargin(this.#seat);
    const ranks = this.#rank(list, count, left, isKnown ? table[at + 3]! : 0);
    const wantsMore = board.mover === this.#seat;
    let best = wantsMore ? -BEYOND : BEYOND;
    let decisive = 0;
    for (let index = 0; index < count && decisive === 0; index++) {
      const move = takeBest(list, ranks, index, count);
      this.#budget.spent++;
      board.play(move);
      const value = this.test(goal, left - 1, hash ^ scrambled(move), check ^ scrambled(~move));
      board.takeBack();
      if (this.gaveUp) return 0;
      best = wantsMore ? Math.max(best, value) : Math.min(best, value);
      if (value >= goal === wantsMore) decisive = move;
    }
    if (decisive !== 0) this.#history[slotOf(decisive)]! += left * left;
    table[at] = check ^ turn;
    table[at + 1] = best >= goal ? best : lower;
    table[at + 2] = best >= goal ? upper : best;
    table[at + 3] = this.decisive = decisive;
    return best;
  }

  /** Scores the moves of the last tile without playing them. */
  #lastTile(goal: number, list: Int32Array): number {
    const board = this.#board;
    const count = board.legalMoves(list);
    if (count === 0) return board.finalMargin(this.#seat);
    const wantsMore = board.mover === this.#seat;
    let best = wantsMore ? -BEYOND : BEYOND;
    for (let index = 0; index < count; index++) {
      const move = list[index]!;
      const value = board.lines.scoreAfter(move, this.#seat) - board.lines.scoreAfter(move, this.#other);
      best = wantsMore ? Math.max(best, value) : Math.min(best, value);
      this.decisive = move;
      if (value >= goal === wantsMore) break;
    }
    return best;
  }

  #rank(list: Int32Array, count: number, left: number, first: number): Float32Array {
    const ranks = (this.#ranks[left] ??= new Float32Array(MOST_MOVES));
    for (let index = 0; index < count; index++) {
      const move = list[index]!;
      ranks[index] =
        move === first
          ? Infinity
          : glance(this.#board, move) + HISTORY_WEIGHT * Math.sqrt(this.#history[slotOf(move)]!);
    }
    return ranks;
  }
}

const slotOf = (move: number): number => (cellIn(move) + faceIn(move) * 1103) & (CELLS * 16 - 1);

/**
 * One step of a selection sort: takes the best move from `index` on. Most nodes are cut off after a move or
 * two.
 */
function takeBest(list: Int32Array, ranks: Float32Array, index: number, count: number): number {
  let best = index;
  if (index < SORTED_MOVES)
    for (let other = index + 1; other < count; other++) if (ranks[other]! > ranks[best]!) best = other;
  const move = list[best]!;
  list[best] = list[index]!;
  ranks[best] = ranks[index]!;
  return move;
}

/**
 * MTD(f): narrows the margin from both sides, starting from the current scores. `left` is the number of tiles
 * in hand.
 */
export function solve(board: Board, left: number, budget: Budget): Solution | undefined {
  const solver = new Solver(board, budget);
  let proved: Omit<Solution, "exact"> | undefined;
  let upper = BEYOND;
  for (let goal = board.finalMargin(board.mover); proved?.margin !== upper;) {
    const value = solver.test(goal, left, 0, 0);
    if (solver.gaveUp) break;
    if (value >= goal) proved = { move: solver.decisive, margin: value };
    else upper = value;
    goal = value >= goal ? value + 1 : value;
  }
  return proved && { ...proved, exact: proved.margin === upper };
}
