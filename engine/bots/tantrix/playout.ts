import { TILES } from "../../tantrix/tiles.ts";
import type { Random } from "../random.ts";
import { MAX_MOVES, type SearchBoard } from "./board.ts";
import { heuristicScore } from "./heuristic.ts";
import { MAX_SPACES } from "./grid.ts";
import { faceOf, FIRST_HIGH_TILE, lowestBit, packMove, ROTATIONS } from "./lookup-tables.ts";

/** After this many attempts to sample a legal free move, it is faster to list them all. */
const MAX_SAMPLING_ATTEMPTS = 100;

/** How many free moves a greedy playout compares. More samples make it stronger, but slower by as much. */
const FREE_MOVE_SAMPLES = 4;

/** Plays a position out to the end of the game. */
export class Playouts {
  readonly #board: SearchBoard;
  readonly #random: Random;
  readonly #list = new Int32Array(MAX_MOVES);
  readonly #hand = new Uint8Array(TILES.length);
  readonly #open = new Uint16Array(MAX_SPACES);

  constructor(board: SearchBoard, random: Random) {
    this.#board = board;
    this.#random = random;
  }

  /** Picks each move uniformly at random from the legal moves. */
  finishAtRandom(): void {
    for (let move = this.#nextMove(1); move !== 0; move = this.#nextMove(1)) this.#board.play(move);
  }

  /** Picks each move by its heuristic score, from all forced moves or from a sample of the free ones. */
  finishGreedily(): void {
    for (let move = this.#nextMove(FREE_MOVE_SAMPLES); move !== 0; move = this.#nextMove(FREE_MOVE_SAMPLES))
      this.#board.play(move);
  }

  /** Returns 0 once the game is over. */
  #nextMove(samples: number): number {
    const board = this.#board;
    const list = this.#list;
    const count = board.forcedMoves(list) || this.#sampleFreeMoves(samples) || board.legalMoves(list);
    if (count <= 1) return count && list[0]!;
    if (samples === 1) return list[this.#random.below(count)]!;
    let best = 0;
    let most = -Infinity;
    for (let index = 0; index < count; index++) {
      const score = heuristicScore(board, list[index]!);
      if (score > most) {
        most = score;
        best = list[index]!;
      }
    }
    return best;
  }

  /**
   * Rejection sampling: tries a random space, tile and rotation until it has `wanted` legal moves. It may
   * find fewer.
   */
  #sampleFreeMoves(wanted: number): number {
    const { grid, hands, mover, bagSize } = this.#board;
    const hand = this.#hand;
    let tiles = 0;
    for (let word = 0; word < 2; word++) {
      for (let set = hands[mover * 2 + word]!; set !== 0; set &= set - 1) {
        hand[tiles++] = lowestBit(set) + word * FIRST_HIGH_TILE;
      }
    }
    const open = bagSize > 0 ? this.#open : grid.free.cells;
    const spaces = bagSize > 0 ? grid.listOpen(open) : grid.free.size;
    if (tiles === 0 || spaces === 0) return 0;
    let count = 0;
    for (let attempt = 0; attempt < MAX_SAMPLING_ATTEMPTS && count < wanted; attempt++) {
      const bits = this.#random.bits();
      const cell = open[((bits & 1023) * spaces) >> 10]!;
      const tile = hand[(((bits >> 10) & 1023) * tiles) >> 10]!;
      const rotation = ((bits >> 20) * 6) >> 10;
      if (((ROTATIONS[grid.pattern(cell) * 64 + tile]! >> rotation) & 1) === 0) continue;
      const move = packMove(faceOf(tile, rotation), cell);
      if (bagSize === 0 || !grid.leavesOneColourSpace(move)) this.#list[count++] = move;
    }
    return count;
  }
}
