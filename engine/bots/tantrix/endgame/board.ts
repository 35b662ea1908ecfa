import { DIRECTIONS } from "../../../hex.ts";
import { HAND_SIZE } from "../../../tantrix/position.ts";
import { TILES } from "../../../tantrix/tiles.ts";
import { hash32 } from "../../random.ts";
import type { SearchBoard } from "../board.ts";
import { Grid } from "../grid.ts";
import {
  COLOUR,
  patternDigit,
  faceOf,
  FIRST_HIGH_TILE,
  LINK,
  lowestBit,
  moveCell,
  moveFace,
  moveTile,
  packMove,
  PATTERNS,
  ROTATIONS,
} from "../lookup-tables.ts";
import { Lines } from "./lines.ts";

/** Two full hands. */
export const MAX_TILES = 2 * HAND_SIZE;

/** Side 0 is the seat that is to move when the search starts, and side 1 is its opponent. */
export type Side = number;

/**
 * A two-player position with an empty bag. No restriction applies and at most 12 tiles are left, so a set of
 * tiles is one small bit set. The search keeps track of whose turn it is.
 */
export class EndgameBoard {
  readonly grid = new Grid();
  /** By side. */
  readonly lines: readonly Lines[];
  /** The tiles that are not laid yet, and their count. */
  unplayed: number;
  tilesLeft: number;
  /** Two independent hashes of the set of moves made. */
  hash = 0;
  checkHash = 0;
  /** The tile that each bit of a set stands for, and the bit of each tile. */
  readonly tileAt: Uint8Array;
  readonly bitOf = new Uint16Array(TILES.length + 1);
  /** By pattern: the tiles that fit it, played or not. */
  readonly fitting = new Uint16Array(PATTERNS);
  /** By side: the tiles that have its colour, played or not. */
  readonly withColour = new Uint16Array(2);
  readonly #dealt = new Uint16Array(2);

  constructor(board: SearchBoard) {
    const seats = [board.mover, board.seats.find((seat) => seat !== board.mover)!];
    const holds = (seat: number, tile: number): boolean =>
      ((board.hands[seat * 2 + Number(tile >= FIRST_HIGH_TILE)]! >> (tile % FIRST_HIGH_TILE)) & 1) !== 0;
    this.grid.copy(board.grid);
    this.lines = seats.map((seat) => new Lines(this.grid, board.colours[seat]!));
    this.tileAt = Uint8Array.from(TILES.filter((tile) => seats.some((seat) => holds(seat, tile))));
    this.tilesLeft = this.tileAt.length;
    if (this.tilesLeft > MAX_TILES)
      throw new RangeError(`An endgame cannot have ${this.tilesLeft} tiles left`);
    this.unplayed = (1 << this.tilesLeft) - 1;
    for (const [index, tile] of this.tileAt.entries()) {
      const bit = (this.bitOf[tile] = 1 << index);
      for (const [side, seat] of seats.entries()) {
        if (holds(seat, tile)) this.#dealt[side]! |= bit;
        if (LINK[faceOf(tile, 0) * 8 + board.colours[seat]! * 2]! >= 0) this.withColour[side]! |= bit;
      }
      for (const rotation of DIRECTIONS) this.#markFitting(faceOf(tile, rotation), 0, 0);
    }
  }

  hand(side: Side): number {
    return this.#dealt[side]! & this.unplayed;
  }

  margin(side: Side): number {
    return this.lines[side]!.score - this.lines[side ^ 1]!.score;
  }

  marginAfter(move: number, side: Side): number {
    return this.lines[side]!.scoreAfter(move) - this.lines[side ^ 1]!.scoreAfter(move);
  }

  play(move: number): void {
    this.lines[0]!.join(move);
    this.lines[1]!.join(move);
    this.grid.lay(move);
    this.#toggle(move);
    this.tilesLeft--;
  }

  undo(move: number): void {
    this.tilesLeft++;
    this.#toggle(move);
    this.grid.lift(move);
    this.lines[1]!.undoJoin(move);
    this.lines[0]!.undoJoin(move);
  }

  /** The tiles that fit some forced space, played or not. */
  forcedTiles(): number {
    const { grid, fitting } = this;
    const { cells, size } = grid.forced;
    let tiles = 0;
    for (let index = 0; index < size; index++) tiles |= fitting[grid.pattern(cells[index]!)]!;
    return tiles;
  }

  hasFreeMove(tiles: number): boolean {
    const { grid, fitting } = this;
    const { cells, size } = grid.free;
    if (tiles === 0) return false;
    for (let index = 0; index < size; index++) if (fitting[grid.pattern(cells[index]!)]! & tiles) return true;
    return false;
  }

  /** Whether a move from another position lays one of these tiles on a free space that it fits. */
  isFreeMove(move: number, tiles: number): boolean {
    const { grid } = this;
    const cell = moveCell(move);
    if ((this.bitOf[moveTile(move)]! & tiles) === 0 || !grid.isEmpty(cell)) return false;
    if (grid.neighbours(cell) === 0 || grid.isForced(cell)) return false;
    return ((ROTATIONS[grid.pattern(cell) * 64 + moveTile(move)]! >> (moveFace(move) & 7)) & 1) !== 0;
  }

  /** Appends the moves of these tiles on one space to `list`, which has `listed` entries. Returns the new count. */
  movesAt(cell: number, tiles: number, list: Int32Array, listed: number): number {
    const pattern = this.grid.pattern(cell);
    let count = listed;
    for (let rest = this.fitting[pattern]! & tiles; rest !== 0; rest &= rest - 1) {
      const tile = this.tileAt[lowestBit(rest)]!;
      for (let turns = ROTATIONS[pattern * 64 + tile]!; turns !== 0; turns &= turns - 1)
        list[count++] = packMove(faceOf(tile, lowestBit(turns)), cell);
    }
    return count;
  }

  #toggle(move: number): void {
    this.unplayed ^= this.bitOf[moveTile(move)]!;
    this.hash ^= hash32(move);
    this.checkHash ^= hash32(~move);
  }

  /** Marks `pattern` as fitted by a face, and so each pattern that adds some of its edges from `direction` on. */
  #markFitting(face: number, pattern: number, direction: number): void {
    this.fitting[pattern]! |= this.bitOf[face >> 3]!;
    for (let next = direction; next < 6; next++)
      this.#markFitting(face, pattern + patternDigit(next, COLOUR[face * 8 + next]!), next + 1);
  }
}
