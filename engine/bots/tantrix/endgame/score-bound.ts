import { countBits, patternDigit, faceOf, LINK, lowestBit, packMove, ROTATIONS } from "../lookup-tables.ts";
import { MAX_TILES, type EndgameBoard, type Side } from "./board.ts";
import { edgeCell, edgeDirection, edgeOf, type Lines } from "./lines.ts";
import { NO_END, OpenLines } from "./open-lines.ts";

/** The steps that a bound may take, times the square of the tiles left. Then it gives up and excludes nothing. */
const STEPS_PER_TILE_SQUARED = 30;
const MAX_ROUTE_MOVES = 512;

/**
 * An upper bound on a side's final score. It looks for a route: a way to lay unplayed tiles along a line or
 * loop that reaches a target. A route may use both hands, ignores the turns, and has to match only the tiles
 * that lie now. A real game only adds constraints, so it cannot reach a target that no route reaches.
 */
export class ScoreBound {
  /** The tiles of the side's hand that every route uses. */
  neededTiles = 0;
  /** If some tile is needed: the moves of all routes, with repeats. */
  readonly routeMoves = new Int32Array(MAX_ROUTE_MOVES);
  routeMoveCount = 0;
  readonly #board: EndgameBoard;
  readonly #open = new OpenLines();
  #lines: Lines;
  #maxSteps = 0;
  #tileCount = 0;
  /** The moves of the present route, by the number of tiles that each leaves. */
  readonly #route = new Int32Array(MAX_TILES);

  constructor(board: EndgameBoard) {
    this.#board = board;
    this.#lines = board.lines[0]!;
  }

  /** The work of the last `mayReach`. */
  get steps(): number {
    return this.#open.steps;
  }

  /**
   * False only if `side` cannot reach `target`, which must be above its score. `neededTiles` is looked for
   * among `candidateTiles`.
   */
  mayReach(side: Side, target: number, candidateTiles: number): boolean {
    const board = this.#board;
    const open = this.#open;
    const tiles = board.unplayed & board.withColour[side]!;
    const count = countBits(tiles);
    open.steps = this.neededTiles = this.routeMoveCount = 0;
    // A route starts from a line that exists. New tiles alone can make a line too, and three or more a loop.
    if (target <= (count < 3 ? count : 2 * count)) return true;
    if (count === 0) return false;

    this.neededTiles = candidateTiles & tiles;
    this.#tileCount = count;
    this.#lines = board.lines[side]!;
    this.#maxSteps = STEPS_PER_TILE_SQUARED * board.tilesLeft * board.tilesLeft;
    open.target = target;
    open.list(board, this.#lines, tiles);
    for (let line = 0; line < open.count && open.startFrom(line, count); line++) {
      if (this.#extend(open.ends[2 * line]!, open.ends[2 * line + 1]!, open.lengths[line]!, tiles, count)) {
        this.neededTiles = 0;
        return true;
      }
    }
    return this.routeMoveCount > 0;
  }

  /**
   * Extends a line from `end` on, and then from `otherEnd`, with the `count` tiles in `tiles`. Returns true to stop
   * the search, when nothing can be excluded any more.
   */
  #extend(end: number, otherEnd: number, length: number, tiles: number, count: number): boolean {
    const open = this.#open;
    if (length >= open.target) return this.#addRoute(tiles, count);
    if (count === 0) return false;
    if (end === NO_END) return otherEnd !== NO_END && this.#extend(otherEnd, NO_END, length, tiles, count);
    if (open.steps++ > this.#maxSteps) return true;

    const { grid, fitting, tileAt } = this.#board;
    const lines = this.#lines;
    const cell = edgeCell(end);
    const entry = edgeDirection(end);
    // The grid lacks the route's own tiles, so the colour that one of them leads here is added.
    const pattern = grid.pattern(cell) + (lines.lengths[end] === 0 ? patternDigit(entry, lines.colour) : 0);
    let rest = fitting[pattern]! & tiles;
    if (rest !== 0 && !open.mayReach(end, otherEnd, length, count)) return false;
    for (; rest !== 0; rest &= rest - 1) {
      const tile = tileAt[lowestBit(rest)]!;
      for (let turns = ROTATIONS[pattern * 64 + tile]!; turns !== 0; turns &= turns - 1) {
        const face = faceOf(tile, lowestBit(turns));
        const link = face * 8 + lines.colour * 2;
        const exit = edgeOf(cell, LINK[link]! + LINK[link + 1]! - entry);
        this.#route[count - 1] = packMove(face, cell);
        if (this.#followExit(exit, otherEnd, length + 1, tiles ^ (rest & -rest), count - 1)) return true;
      }
    }
    return otherEnd !== NO_END && this.#extend(otherEnd, NO_END, length, tiles, count);
  }

  /** Follows a line out of the route's newest tile: into a loop, an empty cell or another line. */
  #followExit(exit: number, otherEnd: number, length: number, tiles: number, count: number): boolean {
    const open = this.#open;
    if (exit === otherEnd) return 2 * length >= open.target && this.#addRoute(tiles, count);
    const joined = this.#lines.lengths[exit]!;
    if (joined === 0) return this.#extend(this.#lines.endBeyond(exit), otherEnd, length, tiles, count);
    const index = open.indexOf[exit]!;
    if (open.isUsed[index >> 1] === 1) return false;
    open.isUsed[index >> 1] = 1;
    const shouldStop = this.#extend(open.ends[index ^ 1]!, otherEnd, length + joined, tiles, count);
    open.isUsed[index >> 1] = 0;
    return shouldStop;
  }

  /** Records the present route, which leaves the `count` tiles in `unused`. Returns true to stop the search. */
  #addRoute(unused: number, count: number): boolean {
    this.neededTiles &= ~unused;
    if (this.neededTiles === 0 || this.routeMoveCount + MAX_TILES > MAX_ROUTE_MOVES) return true;
    for (let left = count; left < this.#tileCount; left++)
      this.routeMoves[this.routeMoveCount++] = this.#route[left]!;
    return false;
  }
}
