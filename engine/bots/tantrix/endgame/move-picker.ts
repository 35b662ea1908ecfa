import type { Budget } from "../../budget.ts";
import type { EndgameBoard, Side } from "./board.ts";
import type { MoveOrder } from "./move-order.ts";
import type { ScoreBound } from "./score-bound.ts";

/** With more tiles left than this, finding the best move saves more than trying a killer move first does. */
const MAX_TILES_FOR_KILLERS = 5;
/** Only the first few moves are sorted. If none of them wins, it is likely that all must be searched. */
const SORTED_MOVES = 12;
/** Scoring this many moves takes about as long as a node. */
const SCORES_PER_NODE = 4;

/**
 * Hands out the moves of one position, the most promising first. The table's move and the killer moves come
 * before any others are listed. The search has one picker for each number of tiles left.
 */
export class MovePicker {
  readonly #board: EndgameBoard;
  readonly #order: MoveOrder;
  readonly #budget: Budget;
  readonly #moves: Int32Array;
  readonly #scores: Float32Array;
  /** The two free moves that last won with this many tiles left, at `side * 2` and the next index. */
  readonly #killers = new Int32Array(4);
  readonly #early = new Int32Array(3);
  #earlyCount = 0;
  #count = 0;
  #picked = 0;
  #side: Side = 0;
  #isForced = false;
  #isLeading = false;
  /** The tiles whose moves are all to be listed. */
  #tiles = 0;

  constructor(board: EndgameBoard, order: MoveOrder, budget: Budget) {
    this.#board = board;
    this.#order = order;
    this.#budget = budget;
    // A tile adds at most five spaces, and fits a space in at most two rotations.
    const spaces = board.grid.free.size + board.grid.forced.size + 5 * board.tilesLeft;
    this.#moves = new Int32Array(2 * spaces * board.tilesLeft);
    this.#scores = new Float32Array(this.#moves.length);
  }

  /** `tableMove` is a legal move to try first, or 0. */
  start(side: Side, isForced: boolean, isLeading: boolean, tableMove: number): void {
    this.#side = side;
    this.#isForced = isForced;
    this.#isLeading = isLeading;
    this.#tiles = this.#board.hand(side);
    this.#count = this.#picked = 0;
    this.#early[0] = tableMove;
    this.#earlyCount = Number(tableMove !== 0);
  }

  /** Drops the free moves that lay a needed tile off every route, since they leave no route to the goal. */
  keepToRoutes({ neededTiles, routeMoves, routeMoveCount }: ScoreBound): void {
    if (neededTiles === 0) return;
    this.#tiles &= ~neededTiles;
    for (let index = 0; index < routeMoveCount; index++) {
      const move = routeMoves[index]!;
      if (this.#board.isFreeMove(move, neededTiles) && !includes(this.#moves, this.#count, move))
        this.#moves[this.#count++] = move;
    }
  }

  /** The next move, or 0 after the last. */
  next(): number {
    if (this.#picked === 0) this.#addKillers();
    if (this.#picked < this.#earlyCount) return this.#early[this.#picked++]!;
    if (this.#picked === this.#earlyCount) this.#listMoves();
    while (this.#picked - this.#earlyCount < this.#count) {
      const move = this.#takeBest(this.#picked++ - this.#earlyCount);
      if (!includes(this.#early, this.#earlyCount, move)) return move;
    }
    return 0;
  }

  /** Notes that this move won. */
  reward(move: number): void {
    const killers = this.#killers;
    const at = this.#side * 2;
    this.#order.reward(move);
    if (this.#isForced || killers[at] === move) return;
    killers[at + 1] = killers[at]!;
    killers[at] = move;
  }

  #addKillers(): void {
    if (this.#isForced || this.#board.tilesLeft > MAX_TILES_FOR_KILLERS) return;
    for (let at = this.#side * 2; at < this.#side * 2 + 2; at++) {
      const move = this.#killers[at]!;
      if (this.#board.isFreeMove(move, this.#tiles) && !includes(this.#early, this.#earlyCount, move))
        this.#early[this.#earlyCount++] = move;
    }
  }

  #listMoves(): void {
    const board = this.#board;
    const moves = this.#moves;
    const { cells, size } = this.#isForced ? board.grid.forced : board.grid.free;
    let count = this.#count;
    for (let index = 0; index < size; index++)
      count = board.movesAt(cells[index]!, this.#tiles, moves, count);
    this.#count = count;
    if (count < 2) return;
    this.#budget.spent += Math.floor(count / SCORES_PER_NODE);
    for (let index = 0; index < count; index++)
      this.#scores[index] = this.#order.score(moves[index]!, this.#side, this.#isLeading);
  }

  /** One step of a selection sort: takes the best move from `index` on. */
  #takeBest(index: number): number {
    const moves = this.#moves;
    const scores = this.#scores;
    let best = index;
    if (index < SORTED_MOVES)
      for (let other = index + 1; other < this.#count; other++)
        if (scores[other]! > scores[best]!) best = other;
    const move = moves[best]!;
    moves[best] = moves[index]!;
    scores[best] = scores[index]!;
    return move;
  }
}

function includes(moves: Int32Array, count: number, move: number): boolean {
  for (let index = 0; index < count; index++) if (moves[index] === move) return true;
  return false;
}
