import { TILE_AT } from "./grid.ts";
import { cellIn, CELLS, faceIn, LINK, STEPS, tileIn } from "./tables.ts";

/** How many numbers `join` saves for each colour, so that `undoJoin` can restore them. */
const NOTED = 5;

/**
 * Tracks the players' lines and scores incrementally. A link is one colour on one tile. Only the two links at
 * a line's ends are kept up to date: each stores the other end and the line's length. Links 0 to 3 mean no
 * tile.
 */
export class Lines {
  /** By seat. */
  readonly scores = new Int32Array(4);
  readonly #colours: readonly number[];
  readonly #cells: Int32Array;
  readonly #far = new Uint8Array(256);
  readonly #length = new Uint8Array(256);
  readonly #notes = new Uint8Array(64 * 4 * NOTED);
  #noted = 0;

  /** `cells` is shared with the grid. */
  constructor(colours: readonly number[], cells: Int32Array) {
    this.#colours = colours;
    this.#cells = cells;
  }

  /** Clears the undo log, so earlier joins can no longer be undone. */
  copy(from: Lines): void {
    this.scores.set(from.scores);
    this.#far.set(from.#far);
    this.#length.set(from.#length);
    this.#noted = 0;
  }

  join(move: number): void {
    const far = this.#far;
    const length = this.#length;
    const notes = this.#notes;
    for (let seat = 0; seat < this.#colours.length; seat++) {
      const colour = this.#colours[seat]!;
      const link = faceIn(move) * 8 + colour * 2;
      if (LINK[link]! < 0) continue;
      const one = this.#linkBeside(move, link, colour);
      const other = this.#linkBeside(move, link + 1, colour);
      const own = tileIn(move) * 4 + colour;
      const start = one < 4 ? own : far[one]!;
      const end = other < 4 ? own : far[other]!;
      const at = this.#noted;
      this.#noted += NOTED;
      notes[at] = this.scores[seat]!;
      notes[at + 1] = start;
      notes[at + 2] = end;
      notes[at + 3] = length[one]!;
      notes[at + 4] = length[other]!;
      const isLoop = start === other;
      const points = isLoop ? 2 * (length[one]! + 1) : length[one]! + length[other]! + 1;
      if (points > this.scores[seat]!) this.scores[seat] = points;
      if (isLoop) continue;
      far[start] = end;
      far[end] = start;
      length[start] = length[end] = points;
    }
  }

  /** Undoes the last `join`. */
  part(move: number): void {
    const notes = this.#notes;
    for (let seat = this.#colours.length - 1; seat >= 0; seat--) {
      const colour = this.#colours[seat]!;
      const link = faceIn(move) * 8 + colour * 2;
      if (LINK[link]! < 0) continue;
      const at = (this.#noted -= NOTED);
      this.scores[seat] = notes[at]!;
      this.#far[notes[at + 1]!] = this.#linkBeside(move, link, colour);
      this.#far[notes[at + 2]!] = this.#linkBeside(move, link + 1, colour);
      this.#length[notes[at + 1]!] = notes[at + 3]!;
      this.#length[notes[at + 2]!] = notes[at + 4]!;
    }
  }

  /** A seat's score if this move were made. */
  scoreAfter(move: number, seat: number): number {
    const colour = this.#colours[seat]!;
    const link = faceIn(move) * 8 + colour * 2;
    if (LINK[link]! < 0) return this.scores[seat]!;
    const one = this.#linkBeside(move, link, colour);
    const other = this.#linkBeside(move, link + 1, colour);
    const tiles = this.#length[one]! + 1;
    const points = one >= 4 && this.#far[one] === other ? 2 * tiles : tiles + this.#length[other]!;
    return Math.max(points, this.scores[seat]!);
  }

  /**
   * A heuristic gain for a seat: the growth in the squares of its lines' lengths, which favours long lines
   * and joins. A loop ends a line, so it counts as a loss unless it scores at least `minLoopScore`.
   */
  gain(move: number, seat: number, hope: number): number {
    const colour = this.#colours[seat]!;
    const link = faceIn(move) * 8 + colour * 2;
    if (LINK[link]! < 0) return 0;
    const one = this.#linkBeside(move, link, colour);
    const other = this.#linkBeside(move, link + 1, colour);
    const a = this.#length[one]!;
    const b = this.#length[other]!;
    if (one < 4 || this.#far[one] !== other) return 2 * (a * b + a + b) + 1;
    const points = 2 * (a + 1);
    return (points >= hope ? points * points : 0) - a * a;
  }

  #linkBeside(move: number, link: number, colour: number): number {
    return (this.#cells[(cellIn(move) + STEPS[LINK[link]!]!) & (CELLS - 1)]! >> TILE_AT) * 4 + colour;
  }
}
