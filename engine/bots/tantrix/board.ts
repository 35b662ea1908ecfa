import { bagOf, seatsInPlay, type Placement, type TantrixPosition } from "../../tantrix/position.ts";
import { COLOURS, TILES } from "../../tantrix/tiles.ts";
import type { Random } from "../random.ts";
import { Grid, type SpaceSet } from "./grid.ts";
import { LineTracker } from "./line-tracker.ts";
import {
  cellAt,
  moveCell,
  faceOf,
  fillLookupTables,
  FITTING,
  GRID_WIDTH,
  FIRST_HIGH_TILE,
  lowestBit,
  packMove,
  ROTATIONS,
  moveTile,
} from "./lookup-tables.ts";

export const encodePlacement = ({ tile, rotation, q, r }: Placement): number =>
  packMove(faceOf(tile, rotation), cellAt(q, r));

/**
 * Whether the position fits the search's grid. Any played position does, but a typed one may have tiles far
 * apart.
 */
export function fitsTheGrid({ board }: TantrixPosition): boolean {
  const span = (axis: "q" | "r"): number =>
    Math.max(...board.map((tile) => tile[axis])) - Math.min(...board.map((tile) => tile[axis]));
  return Math.max(span("q"), span("r")) + TILES.length - board.length + 4 < GRID_WIDTH;
}

/** A buffer of this size holds any list of moves: each rotation of each tile on each space. */
export const MAX_MOVES = 32_768;

/** The bag's place among the hands, after the last seat. */
export const BAG = COLOURS.length;

/**
 * A mutable Tantrix position for the search, with the rules of `engine/tantrix` on integers. `play` does not
 * pass the turn. That happens when moves are next listed, because listing them shows whether the turn is
 * over.
 */
export class SearchBoard {
  readonly grid = new Grid();
  readonly lines: LineTracker;
  /** The seats that are still in play. */
  readonly seats: readonly number[];
  /** Each hand is a bit set of tiles in two words, at `seat * 2` and the next index. So is the bag, at `BAG`. */
  readonly hands = new Int32Array(2 * (BAG + 1));
  /** By seat, the colour's number. */
  readonly colours: readonly number[];
  /** Tiles are drawn from the end of this array. */
  readonly bag: Uint8Array;
  bagSize: number;
  mover: number;
  freeMoveMade: boolean;
  /** The number of moves that can be undone. */
  depth = 0;
  readonly #position: TantrixPosition;
  #initial: SearchBoard | undefined;
  readonly #next: readonly number[];
  readonly #moves = new Int32Array(TILES.length);
  readonly #turns = new Uint8Array(TILES.length);

  constructor(position: TantrixPosition) {
    fillLookupTables();
    this.#position = position;
    const colours = (this.colours = position.colours.map((colour) => COLOURS.indexOf(colour)));
    this.lines = new LineTracker(colours, this.grid.cells);
    for (const move of position.board.map(encodePlacement)) {
      this.lines.join(move);
      this.grid.lay(move);
    }
    for (const [seat, hand] of position.hands.entries()) for (const tile of hand) this.#toggle(seat, tile);
    this.seats = seatsInPlay(position);
    this.#next = colours.map((_, seat) => seatsInPlay(position, seat + 1)[0]!);
    this.bag = Uint8Array.from(bagOf(position));
    this.bagSize = this.bag.length;
    for (const tile of this.bag) this.#toggle(BAG, tile);
    this.mover = position.toMove ?? 0;
    this.freeMoveMade = position.freeMoveMade;
  }

  /** Shuffles the bag, as one guess at the order of the draws. The result does not depend on its order before. */
  shuffle(random: Random): void {
    let index = 0;
    for (let word = 0; word < 2; word++) {
      for (let tiles = this.hands[BAG * 2 + word]!; tiles !== 0; tiles &= tiles - 1, index++) {
        const other = random.below(index + 1);
        this.bag[index] = this.bag[other]!;
        this.bag[other] = lowestBit(tiles) + word * FIRST_HIGH_TILE;
      }
    }
  }

  play(move: number): void {
    const { mover } = this;
    const draws = this.bagSize > 0;
    this.#moves[this.depth] = move;
    this.#turns[this.depth++] = (mover << 2) | (draws ? 2 : 0) | (this.freeMoveMade ? 1 : 0);
    if (!this.grid.isForced(moveCell(move))) this.freeMoveMade = true;
    this.lines.join(move);
    this.grid.lay(move);
    this.#toggle(mover, moveTile(move));
    if (draws) this.#toggleDrawn(this.bag[--this.bagSize]!);
  }

  undo(): void {
    const move = this.#moves[--this.depth]!;
    const turn = this.#turns[this.depth]!;
    this.mover = turn >> 2;
    this.freeMoveMade = (turn & 1) !== 0;
    if (turn & 2) this.#toggleDrawn(this.bag[this.bagSize++]!);
    this.#toggle(this.mover, moveTile(move));
    this.grid.lift(move);
    this.lines.undoJoin(move);
  }

  /** Returns to the initial position by copying it, which is faster than undoing a whole game. */
  undoAll(): void {
    const initial = (this.#initial ??= new SearchBoard(this.#position));
    this.grid.copy(initial.grid);
    this.lines.copy(initial.lines);
    this.hands.set(initial.hands);
    this.bagSize = initial.bagSize;
    this.mover = initial.mover;
    this.freeMoveMade = initial.freeMoveMade;
    this.depth = 0;
  }

  /**
   * Lists the forced moves of this turn, or of the next if this one is over. A count of 0 means that a free
   * move is due.
   */
  forcedMoves(list: Int32Array): number {
    const count = this.#movesOn(this.grid.forced, list);
    if (count > 0 || !this.freeMoveMade) return count;
    this.#passTurn();
    return this.#movesOn(this.grid.forced, list);
  }

  /** Writes the legal moves into `list` and returns their count, which is 0 once the game is over. */
  legalMoves(list: Int32Array): number {
    if (this.grid.free.size === 0) return this.#movesAt(cellAt(0, 0), list, 0);
    for (let skipped = 0; skipped < this.seats.length; skipped++) {
      const count = this.forcedMoves(list) || this.#movesOn(this.grid.free, list);
      if (count > 0 || this.bagSize > 0) return count;
      this.#passTurn();
    }
    return 0;
  }

  /**
   * A seat's score minus the best other score. A game that ends with tiles in the bag is a deadlock, so its
   * margin is 0.
   */
  finalMargin(seat: number): number {
    if (this.bagSize > 0) return 0;
    let best = 0;
    for (const other of this.seats) if (other !== seat) best = Math.max(best, this.lines.scores[other]!);
    return this.lines.scores[seat]! - best;
  }

  moverHolds(tile: number): boolean {
    const word = Number(tile >= FIRST_HIGH_TILE);
    return ((this.hands[this.mover * 2 + word]! >> (tile - word * FIRST_HIGH_TILE)) & 1) !== 0;
  }

  #passTurn(): void {
    this.mover = this.#next[this.mover]!;
    this.freeMoveMade = false;
  }

  /** Moves a tile from the bag to the mover's hand, or back. */
  #toggleDrawn(tile: number): void {
    this.#toggle(BAG, tile);
    this.#toggle(this.mover, tile);
  }

  #toggle(seat: number, tile: number): void {
    if (tile < FIRST_HIGH_TILE) this.hands[seat * 2]! ^= 1 << tile;
    else this.hands[seat * 2 + 1]! ^= 1 << (tile - FIRST_HIGH_TILE);
  }

  #movesOn({ cells, size }: SpaceSet, list: Int32Array): number {
    let count = 0;
    const low = this.hands[this.mover * 2]!;
    const high = this.hands[this.mover * 2 + 1]!;
    for (let index = 0; index < size; index++) {
      const at = this.grid.pattern(cells[index]!) * 2;
      if ((FITTING[at]! & low) | (FITTING[at + 1]! & high)) count = this.#movesAt(cells[index]!, list, count);
    }
    return count;
  }

  /** Appends the moves on one cell to `list`, which has `listed` entries. Returns the new count. */
  #movesAt(cell: number, list: Int32Array, listed: number): number {
    const { grid } = this;
    const pattern = grid.pattern(cell);
    const restricted = this.bagSize > 0;
    if (restricted && grid.isClosed(cell)) return listed;
    let count = listed;
    for (let word = 0; word < 2; word++) {
      let tiles = FITTING[pattern * 2 + word]! & this.hands[this.mover * 2 + word]!;
      for (; tiles !== 0; tiles &= tiles - 1) {
        const tile = lowestBit(tiles) + word * FIRST_HIGH_TILE;
        for (let turns = ROTATIONS[pattern * 64 + tile]!; turns !== 0; turns &= turns - 1) {
          const move = packMove(faceOf(tile, lowestBit(turns)), cell);
          if (!restricted || !grid.leavesOneColourSpace(move)) list[count++] = move;
        }
      }
    }
    return count;
  }
}
