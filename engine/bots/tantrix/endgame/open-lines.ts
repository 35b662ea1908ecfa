import { distanceBetween } from "../lookup-tables.ts";
import { MAX_TILES, type EndgameBoard } from "./board.ts";
import { edgeCell, EDGES, MAX_ENDS, type Lines } from "./lines.ts";

/** In place of an end at which the line does not go on. */
export const NO_END = -1;

/** Connecting two ends takes at least this many tiles: one on each of their cells, and one on each cell between. */
const tilesBetween = (one: number, other: number): number =>
  distanceBetween(edgeCell(one), edgeCell(other)) + 1;

/**
 * The lines of one colour that can still grow, longest first, and a bound on what joining them can score. The
 * bound looks only at the distances between ends, as if every tile had every shape.
 */
export class OpenLines {
  count = 0;
  /** The score to reach. */
  target = 0;
  /** The number of ends that were tried, as a measure of work. */
  steps = 0;
  readonly lengths = new Uint8Array(MAX_ENDS);
  /** A line's ends are at `line * 2` and the next index. One that no tile fits is `NO_END`. */
  readonly ends = new Int32Array(MAX_ENDS);
  /** By end: its index in `ends`. */
  readonly indexOf = new Uint8Array(EDGES);
  /** By line: 1 if it cannot be joined, because it is joined already or was already tried as the start. */
  readonly isUsed = new Uint8Array(MAX_ENDS);
  /** By a number of tiles: the most that they can add. Each adds itself and at most one line. */
  readonly #growth = new Int32Array(MAX_TILES + 1);
  /** Sort keys. From the high bits down: a line's length, whether both its ends are open, and an open end. */
  readonly #sorted = new Int32Array(MAX_ENDS);
  #start = 0;

  /** Lists the lines that one of `tiles` fits. More neighbours never make a tile fit, so the rest are final. */
  list({ grid, fitting }: EndgameBoard, lines: Lines, tiles: number): void {
    const sorted = this.#sorted;
    let count = 0;
    for (let index = 0; index < lines.endCount; index++) {
      const end = lines.ends[index]!;
      const otherEnd = lines.endBeyond(end);
      if (!grid.isEmpty(edgeCell(end)) || (fitting[grid.pattern(edgeCell(end))]! & tiles) === 0) continue;
      const isOtherEndOpen = (fitting[grid.pattern(edgeCell(otherEnd))]! & tiles) !== 0;
      if (isOtherEndOpen && otherEnd < end) continue;
      const line = (lines.lengths[end]! * 2 + Number(isOtherEndOpen)) * EDGES + end;
      let at = count++;
      for (; at > 0 && sorted[at - 1]! < line; at--) sorted[at] = sorted[at - 1]!;
      sorted[at] = line;
    }
    this.count = count;
    for (let line = 0; line < count; line++) {
      const end = sorted[line]! & (EDGES - 1);
      const otherEnd = lines.endBeyond(end);
      this.lengths[line] = lines.lengths[end]!;
      this.ends[2 * line] = end;
      this.ends[2 * line + 1] = sorted[line]! & EDGES ? otherEnd : NO_END;
      this.indexOf[end] = 2 * line;
      this.indexOf[otherEnd] = 2 * line + 1;
      this.isUsed[line] = 0;
    }
  }

  /**
   * Takes this line as the longest part of the final one, so that only later lines are joined to it. Returns
   * false if `tiles` tiles are too few for it, and so for every later line.
   */
  startFrom(line: number, tiles: number): boolean {
    const growth = this.#growth;
    this.#start = line;
    this.isUsed[line] = 1;
    for (let used = 1; used <= tiles; used++)
      growth[used] = growth[used - 1]! + 1 + (line + used < this.count ? this.lengths[line + used]! : 0);
    return 2 * (this.lengths[line]! + growth[tiles]!) >= this.target;
  }

  /** False only if `tiles` tiles cannot bring a line to the target, laid from `end` on and then from `otherEnd`. */
  mayReach(end: number, otherEnd: number, length: number, tiles: number): boolean {
    const { target, ends, isUsed } = this;
    // Spare tiles count even if this end is closed, since they may have been laid at the other end before.
    if (length + tiles >= target) return true;
    if (end === NO_END) return otherEnd !== NO_END && this.mayReach(otherEnd, NO_END, length, tiles);
    if (tiles === 0) return false;
    const mayBeLine = length + this.#growth[tiles]! >= target;
    // A loop scores double, but its last tile joins no further line.
    const mayBeLoop = otherEnd !== NO_END && 2 * (length + this.#growth[tiles - 1]! + 1) >= target;
    if (!mayBeLine && !mayBeLoop) return false;
    if (mayBeLoop && tilesBetween(end, otherEnd) <= tiles && 2 * (length + tiles) >= target) return true;
    this.steps++;
    for (let index = 2 * this.#start + 2; index < 2 * this.count; index++) {
      const line = index >> 1;
      if (ends[index] === NO_END || isUsed[line] === 1) continue;
      const gap = tilesBetween(end, ends[index]!);
      if (gap > tiles) continue;
      isUsed[line] = 1;
      const isReached = this.mayReach(
        ends[index ^ 1]!,
        otherEnd,
        length + gap + this.lengths[line]!,
        tiles - gap,
      );
      isUsed[line] = 0;
      if (isReached) return true;
    }
    return mayBeLine && otherEnd !== NO_END && this.mayReach(otherEnd, NO_END, length, tiles);
  }
}
