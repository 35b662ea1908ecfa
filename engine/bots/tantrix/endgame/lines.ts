import { DIRECTIONS, turned } from "../../../hex.ts";
import { TILES } from "../../../tantrix/tiles.ts";
import type { Grid } from "../grid.ts";
import { CELLS, colourIn, LINK, moveCell, moveFace, STEPS } from "../lookup-tables.ts";

/** An edge is one side of a cell. The end of a line is the edge through which it enters an empty cell. */
export const edgeOf = (cell: number, direction: number): number => cell * 8 + direction;
export const edgeCell = (edge: number): number => edge >> 3;
export const edgeDirection = (edge: number): number => edge & 7;

export const EDGES = CELLS * 8;
const ACROSS = Int32Array.from(DIRECTIONS, (direction) =>
  edgeOf(STEPS[direction]!, turned(direction, 3) - direction),
);

/** The same edge, as a side of the neighbouring cell. */
const across = (edge: number): number => (edge + ACROSS[edgeDirection(edge)]!) & (EDGES - 1);

export const MAX_ENDS = 2 * TILES.length;

/**
 * The lines of one colour, indexed by their ends. `LineTracker` indexes them by tile, and so cannot tell where
 * a line could be continued.
 */
export class Lines {
  readonly colour: number;
  score = 0;
  /** The first `endCount` entries hold every end. An entry whose cell has been filled is no longer an end. */
  readonly ends = new Uint16Array(MAX_ENDS);
  endCount = 0;
  /** By edge: the length of the line that ends there, or 0. */
  readonly lengths = new Uint8Array(EDGES);
  readonly #otherEnds = new Uint16Array(EDGES);
  /** By the number of links laid: the score before the next one. */
  readonly #earlierScores = new Uint8Array(TILES.length);
  #links = 0;

  constructor(grid: Grid, colour: number) {
    this.colour = colour;
    for (let cell = 0; cell < CELLS; cell++) {
      if (grid.isEmpty(cell)) continue;
      const [one, other] = DIRECTIONS.map((direction) => edgeOf(cell, direction)).filter(
        (edge) => colourIn(grid.pattern(edgeCell(across(edge))), edgeDirection(across(edge))) === colour,
      );
      if (one !== undefined) this.#link(one, other!);
    }
    const open = this.ends.subarray(0, this.endCount).filter((end) => grid.isEmpty(edgeCell(end)));
    this.ends.set(open);
    this.endCount = open.length;
  }

  /** Where a line would end that a new tile leads through this edge of its cell. */
  endBeyond(edge: number): number {
    return this.lengths[edge] === 0 ? across(edge) : this.#otherEnds[edge]!;
  }

  /** The total length of the lines that end at a space. */
  lengthAt(space: number): number {
    let total = 0;
    for (let edge = edgeOf(space, 0); edge < edgeOf(space, 6); edge++) total += this.lengths[edge]!;
    return total;
  }

  /** The points of the line or loop that this move would be part of, or 0 if its tile lacks the colour. */
  pointsOf(move: number): number {
    const link = moveFace(move) * 8 + this.colour * 2;
    if (LINK[link]! < 0) return 0;
    return this.#pointsOfLink(edgeOf(moveCell(move), LINK[link]!), edgeOf(moveCell(move), LINK[link + 1]!));
  }

  scoreAfter(move: number): number {
    return Math.max(this.score, this.pointsOf(move));
  }

  join(move: number): void {
    const link = moveFace(move) * 8 + this.colour * 2;
    if (LINK[link]! < 0) return;
    this.#link(edgeOf(moveCell(move), LINK[link]!), edgeOf(moveCell(move), LINK[link + 1]!));
  }

  /** Undoes the last `join`. The entries of a filled cell never change, so they still hold the old lines. */
  undoJoin(move: number): void {
    const link = moveFace(move) * 8 + this.colour * 2;
    if (LINK[link]! < 0) return;
    this.score = this.#earlierScores[--this.#links]!;
    this.#restore(edgeOf(moveCell(move), LINK[link]!));
    this.#restore(edgeOf(moveCell(move), LINK[link + 1]!));
  }

  #pointsOfLink(one: number, other: number): number {
    const tiles = this.lengths[one]! + 1;
    return tiles > 1 && this.#otherEnds[one] === other ? 2 * tiles : tiles + this.lengths[other]!;
  }

  #link(one: number, other: number): void {
    const { lengths } = this;
    const points = this.#pointsOfLink(one, other);
    this.#earlierScores[this.#links++] = this.score;
    if (points > this.score) this.score = points;
    const start = this.endBeyond(one);
    const end = this.endBeyond(other);
    if (start === other) return;
    if (lengths[one] === 0) this.ends[this.endCount++] = start;
    if (lengths[other] === 0) this.ends[this.endCount++] = end;
    this.#otherEnds[start] = end;
    this.#otherEnds[end] = start;
    lengths[start] = lengths[end] = points;
  }

  #restore(edge: number): void {
    const length = this.lengths[edge]!;
    const end = this.endBeyond(edge);
    this.lengths[end] = length;
    this.#otherEnds[end] = edge;
    if (length === 0) this.endCount--;
  }
}
