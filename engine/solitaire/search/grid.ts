import { CENTRE, DIRECTIONS, neighbour, type Cell } from "../../hex.ts";
import { range } from "../../lists.ts";
import { TILES } from "../../tantrix/tiles.ts";
import { oppositeSide, ALL_COLOURS, SIDE_BITS, type Piece } from "./pieces.ts";

/** For each bit set of taken neighbours, the number of unbroken runs that they form around a cell. */
const RUNS = range(64).map(
  (taken) => DIRECTIONS.filter((side) => (taken >> side) & 1 && !((taken >> ((side + 1) % 6)) & 1)).length,
);

/**
 * The solver's mutable board, on which a cell is an integer. A cell is first taken into the layout's outline,
 * and gets a piece only later. The given tiles have their pieces from the start.
 */
export class SolverGrid {
  /** The offsets from a cell to its neighbours. */
  readonly steps: readonly number[];
  /** The cells that have been taken, in order. */
  readonly outline: number[] = [];
  readonly isTaken: Uint8Array;
  /** Above 0 where a cell must stay empty. */
  readonly blocked: Uint8Array;
  /** For each cell, the bits of a face that the neighbouring pieces rule out. */
  readonly forbiddenColours: Int32Array;
  readonly pieces: (Piece | undefined)[];
  /** By tile number. */
  readonly isUsed = new Uint8Array(TILES.length + 1);
  /** The cells that must be taken eventually, possibly with repeats. `requiredLeft` counts those not yet taken. */
  readonly required: number[] = [];
  requiredLeft = 0;
  /** The outline's Euler characteristic: its number of groups minus its number of holes. */
  euler = 0;
  readonly #requiredCount: Uint8Array;
  readonly #span: number;
  readonly #corner: Cell;

  /** The grid covers every cell within `radius` steps of the middle, and their neighbours. */
  constructor(middle: Cell, radius: number) {
    const span = (this.#span = 2 * radius + 3);
    this.#corner = { q: middle.q - radius - 1, r: middle.r - radius - 1 };
    this.steps = DIRECTIONS.map((side) => neighbour(CENTRE, side)).map(({ q, r }) => q + span * r);
    this.isTaken = new Uint8Array(span * span);
    this.blocked = new Uint8Array(span * span);
    this.#requiredCount = new Uint8Array(span * span);
    this.forbiddenColours = new Int32Array(span * span);
    this.pieces = Array.from({ length: span * span });
  }

  indexOf({ q, r }: Cell): number {
    return q - this.#corner.q + this.#span * (r - this.#corner.r);
  }

  cellOf(index: number): Cell {
    return { q: this.#corner.q + (index % this.#span), r: this.#corner.r + Math.floor(index / this.#span) };
  }

  distance(a: number, b: number): number {
    const q = (a % this.#span) - (b % this.#span);
    const r = ((a / this.#span) | 0) - ((b / this.#span) | 0);
    return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
  }

  take(cell: number): void {
    this.euler += 1 - this.#runsAround(cell);
    if (this.#requiredCount[cell]) this.requiredLeft -= 1;
    this.isTaken[cell] = 1;
    this.outline.push(cell);
  }

  /** Undoes the last `take`. */
  release(): void {
    const cell = this.outline.pop()!;
    this.isTaken[cell] = 0;
    if (this.#requiredCount[cell]) this.requiredLeft += 1;
    this.euler -= 1 - this.#runsAround(cell);
  }

  markRequired(cell: number): void {
    if (this.#requiredCount[cell]!++ === 0 && !this.isTaken[cell]) this.requiredLeft += 1;
    this.required.push(cell);
  }

  /** Undoes all but the first `count` calls of `markRequired`. */
  truncateRequired(count: number): void {
    while (this.required.length > count) {
      const cell = this.required.pop()!;
      if (--this.#requiredCount[cell]! === 0 && !this.isTaken[cell]) this.requiredLeft -= 1;
    }
  }

  fits(cell: number, { face, tile }: Piece): boolean {
    return (face & this.forbiddenColours[cell]!) === 0 && !this.isUsed[tile];
  }

  lay(cell: number, piece: Piece): void {
    this.pieces[cell] = piece;
    this.isUsed[piece.tile] = 1;
    for (let side = 0; side < 6; side++) {
      const others = ~(piece.face >> (SIDE_BITS * side)) & ALL_COLOURS;
      this.forbiddenColours[cell + this.steps[side]!]! |= others << (SIDE_BITS * oppositeSide(side));
    }
  }

  lift(cell: number): void {
    this.isUsed[this.pieces[cell]!.tile] = 0;
    this.pieces[cell] = undefined;
    for (let side = 0; side < 6; side++) {
      this.forbiddenColours[cell + this.steps[side]!]! &= ~(ALL_COLOURS << (SIDE_BITS * oppositeSide(side)));
    }
  }

  /**
   * The size of the connected region of taken cells, or of empty cells, that contains `start`. Counting stops
   * above `limit`.
   */
  regionSize(start: number, limit: number): number {
    const region = [start];
    for (const cell of region) {
      if (region.length > limit) break;
      for (const step of this.steps) {
        const next = cell + step;
        if (this.isTaken[next] === this.isTaken[start] && !region.includes(next)) region.push(next);
      }
    }
    return region.length;
  }

  #runsAround(cell: number): number {
    let taken = 0;
    for (let side = 0; side < 6; side++) taken |= this.isTaken[cell + this.steps[side]!]! << side;
    return RUNS[taken]!;
  }
}
