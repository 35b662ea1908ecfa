import { TILE_SHIFT } from "./grid.ts";
import { moveCell, CELLS, moveFace, LINK, STEPS, moveTile } from "./lookup-tables.ts";

/** How many numbers `join` saves for each colour, so that `undoJoin` can restore them. */
const UNDO_ENTRY_SIZE = 5;

/**
 * Tracks the players' lines and scores incrementally. A link is one colour on one tile. Only the two links at
 * a line's ends are kept up to date: each stores the other end and the line's length. Links 0 to 3 mean no
 * tile.
 */
export class LineTracker {
  /** By seat. */
  readonly scores = new Int32Array(4);
  readonly #colours: readonly number[];
  readonly #cells: Int32Array;
  readonly #otherEnd = new Uint8Array(256);
  readonly #length = new Uint8Array(256);
  readonly #undoLog = new Uint8Array(64 * 4 * UNDO_ENTRY_SIZE);
  #undoLength = 0;

  /** `cells` is shared with the grid. */
  constructor(colours: readonly number[], cells: Int32Array) {
    this.#colours = colours;
    this.#cells = cells;
  }

  /** Clears the undo log, so earlier joins can no longer be undone. */
  copy(from: LineTracker): void {
    this.scores.set(from.scores);
    this.#otherEnd.set(from.#otherEnd);
    this.#length.set(from.#length);
    this.#undoLength = 0;
  }

  join(move: number): void {
    const otherEnd = this.#otherEnd;
    const length = this.#length;
    const undoLog = this.#undoLog;
    for (let seat = 0; seat < this.#colours.length; seat++) {
      const colour = this.#colours[seat]!;
      const link = moveFace(move) * 8 + colour * 2;
      if (LINK[link]! < 0) continue;
      const one = this.#linkBeside(move, link, colour);
      const other = this.#linkBeside(move, link + 1, colour);
      const own = moveTile(move) * 4 + colour;
      const start = one < 4 ? own : otherEnd[one]!;
      const end = other < 4 ? own : otherEnd[other]!;
      const at = this.#undoLength;
      this.#undoLength += UNDO_ENTRY_SIZE;
      undoLog[at] = this.scores[seat]!;
      undoLog[at + 1] = start;
      undoLog[at + 2] = end;
      undoLog[at + 3] = length[one]!;
      undoLog[at + 4] = length[other]!;
      const isLoop = start === other;
      const points = isLoop ? 2 * (length[one]! + 1) : length[one]! + length[other]! + 1;
      if (points > this.scores[seat]!) this.scores[seat] = points;
      if (isLoop) continue;
      otherEnd[start] = end;
      otherEnd[end] = start;
      length[start] = length[end] = points;
    }
  }

  /** Undoes the last `join`. */
  undoJoin(move: number): void {
    const undoLog = this.#undoLog;
    for (let seat = this.#colours.length - 1; seat >= 0; seat--) {
      const colour = this.#colours[seat]!;
      const link = moveFace(move) * 8 + colour * 2;
      if (LINK[link]! < 0) continue;
      const at = (this.#undoLength -= UNDO_ENTRY_SIZE);
      this.scores[seat] = undoLog[at]!;
      this.#otherEnd[undoLog[at + 1]!] = this.#linkBeside(move, link, colour);
      this.#otherEnd[undoLog[at + 2]!] = this.#linkBeside(move, link + 1, colour);
      this.#length[undoLog[at + 1]!] = undoLog[at + 3]!;
      this.#length[undoLog[at + 2]!] = undoLog[at + 4]!;
    }
  }

  /** The length of the line of this colour that ends on this tile. */
  lengthFrom(tile: number, colour: number): number {
    return this.#length[tile * 4 + colour]!;
  }

  /** The tile at the other end of that line. */
  lastTileFrom(tile: number, colour: number): number {
    return this.#otherEnd[tile * 4 + colour]! >> 2;
  }

  /** A seat's score if this move were made. */
  scoreAfter(move: number, seat: number): number {
    const colour = this.#colours[seat]!;
    const link = moveFace(move) * 8 + colour * 2;
    if (LINK[link]! < 0) return this.scores[seat]!;
    const one = this.#linkBeside(move, link, colour);
    const other = this.#linkBeside(move, link + 1, colour);
    const tiles = this.#length[one]! + 1;
    const points = one >= 4 && this.#otherEnd[one] === other ? 2 * tiles : tiles + this.#length[other]!;
    return Math.max(points, this.scores[seat]!);
  }

  /**
   * A heuristic gain for a seat: the growth in the squares of its lines' lengths, which favours long lines
   * and joins. A loop ends a line, so it counts as a loss unless it scores at least `minLoopScore`.
   */
  gain(move: number, seat: number, minLoopScore: number): number {
    const colour = this.#colours[seat]!;
    const link = moveFace(move) * 8 + colour * 2;
    if (LINK[link]! < 0) return 0;
    const one = this.#linkBeside(move, link, colour);
    const other = this.#linkBeside(move, link + 1, colour);
    const a = this.#length[one]!;
    const b = this.#length[other]!;
    if (one < 4 || this.#otherEnd[one] !== other) return 2 * (a * b + a + b) + 1;
    const points = 2 * (a + 1);
    return (points >= minLoopScore ? points * points : 0) - a * a;
  }

  #linkBeside(move: number, link: number, colour: number): number {
    return (this.#cells[(moveCell(move) + STEPS[LINK[link]!]!) & (CELLS - 1)]! >> TILE_SHIFT) * 4 + colour;
  }
}
