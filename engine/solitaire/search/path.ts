// Stage 1 of the solver: draws the path of one colour as curves, without choosing tiles. There are only three
// kinds of curve but many tiles of each. A path that cannot close, or that leaves a hole, is therefore
// rejected once instead of once for every order of the tiles.
import { range } from "../../lists.ts";
import { tilesWithColour } from "../puzzle.ts";
import { oppositeSide, bitOf, exitOf, piecesOf, type Piece } from "./pieces.ts";
import { spendNode, type SearchContext } from "./context.ts";

/**
 * Turns in sixths of a circle, clockwise. The absolute value is the kind of curve: straight, wide bend or
 * tight corner.
 */
const TURNS = [-2, -1, 0, 1, 2] as const;
const FULL_TURN = 6;

const turnBetween = (entry: number, exit: number): number => ((exit - entry + 6) % 6) - 3;

export class PathSearch {
  readonly #search: SearchContext;
  readonly #onFound: () => boolean;
  /** The pieces that are not given, indexed by the two sides that they link. */
  readonly #links: readonly (readonly Piece[])[];
  /** The curves of each kind still to be drawn. `#free` excludes the given tiles, and `#left` includes them. */
  readonly #free = [0, 0, 0];
  readonly #left = [0, 0, 0];
  readonly #length: number;
  readonly #startCell: number;
  /** The two sides by which the colour leaves the first tile. */
  readonly #sides: readonly [number, number];
  /** 1 for a clockwise loop, -1 for an anticlockwise loop, and 0 for a line. */
  #winding = 0;
  #isSecondArm = false;

  constructor(search: SearchContext, onFound: () => boolean) {
    const { puzzle, colour, grid, given } = (this.#search = search);
    this.#onFound = onFound;
    const colourTiles = tilesWithColour(puzzle, colour);
    const pieces = colourTiles.filter((tile) => !grid.isUsed[tile]).flatMap(piecesOf);
    this.#links = range(36).map((sides) => {
      const bits = bitOf(colour, Math.floor(sides / 6)) | bitOf(colour, sides % 6);
      return pieces.filter(({ face }) => (face & bits) === bits);
    });
    const sidesOf = (piece: Piece): [number, number] => {
      const side = exitOf(piece, colour);
      return [side, exitOf(piece, colour, side)];
    };
    for (const tile of colourTiles) {
      const kind = Math.abs(turnBetween(...sidesOf(piecesOf(tile)[0]!)));
      this.#left[kind]! += 1;
      if (!grid.isUsed[tile]) this.#free[kind]! += 1;
    }
    this.#length = colourTiles.length;
    this.#startCell = given[0]!;
    this.#sides = sidesOf(grid.pieces[this.#startCell]!);
  }

  /** Calls `onFound` for each possible path, while that path is on the grid. */
  draw(): boolean {
    const { puzzle, random } = this.#search;
    // A loop turns by six sixths in all. Corners turn by two, so the bends must come in pairs.
    if (puzzle.goal === "loop" && this.#left[1]! % 2 === 1) return false;
    const first = random.pick([1, -1]);
    return (puzzle.goal === "loop" ? [first, -first] : [0]).some((winding) => {
      this.#winding = winding;
      return this.#drawCurve(this.#startCell, ...this.#sides, 0);
    });
  }

  /** Continues the path into a cell through its side `entry`. `turned` is the sum of the turns so far. */
  #enterCell(cell: number, entry: number, turned: number): boolean {
    const { grid, colour, choices, random } = this.#search;
    if (spendNode(this.#search)) return true;
    const isComplete = grid.outline.length === this.#length;
    if (grid.isTaken[cell]) {
      return (
        cell === this.#startCell &&
        isComplete &&
        this.#winding !== 0 &&
        turned === this.#winding * FULL_TURN &&
        this.#onFound()
      );
    }
    const given = grid.pieces[cell];
    if (this.#winding !== 0 && (isComplete || !this.#canClose(cell, turned))) return false;
    if (given) return this.#drawCurve(cell, entry, exitOf(given, colour, entry), turned);

    const moves = TURNS.length + (this.#winding === 0 ? 1 : 0);
    for (let tried = 0, move = random.below(moves); tried < moves; tried++, move = (move + 1) % moves) {
      const turn = TURNS[move];
      if (turn === undefined) {
        if (this.#endAt(cell, isComplete)) return true;
        continue;
      }
      const kind = Math.abs(turn);
      const exit = (entry + 3 + turn + 6) % 6;
      const pieces = this.#links[6 * entry + exit]!;
      if (grid.blocked[cell] || !this.#free[kind] || !pieces.some((piece) => grid.fits(cell, piece)))
        continue;
      choices[grid.outline.length] = pieces;
      this.#free[kind]! -= 1;
      const shouldStop = this.#drawCurve(cell, entry, exit, turned);
      this.#free[kind]! += 1;
      if (shouldStop) return true;
    }
    return false;
  }

  /** Draws one curve, and continues the path from it. */
  #drawCurve(cell: number, entry: number, exit: number, turned: number): boolean {
    const { grid } = this.#search;
    const turn = turnBetween(entry, exit);
    const requiredCount = grid.required.length;
    grid.take(cell);
    // The cells on the inner side of a loop must be filled, or they would be holes.
    for (
      let side = (exit + this.#winding + 6) % 6;
      this.#winding !== 0 && side !== entry;
      side = (side + this.#winding + 6) % 6
    ) {
      grid.markRequired(cell + grid.steps[side]!);
    }
    this.#left[Math.abs(turn)]! -= 1;
    const shouldStop = this.#enterCell(cell + grid.steps[exit]!, oppositeSide(exit), turned + turn);
    this.#left[Math.abs(turn)]! += 1;
    grid.truncateRequired(requiredCount);
    grid.release();
    return shouldStop;
  }

  /** Ends an arm of a line before this cell. The second arm leaves the first tile by its other side. */
  #endAt(cell: number, isComplete: boolean): boolean {
    const { grid } = this.#search;
    if (this.#isSecondArm && !isComplete) return false;
    const [side] = this.#sides;
    const wasSecond = this.#isSecondArm;
    grid.blocked[cell]! += 1;
    this.#isSecondArm = true;
    const shouldStop = wasSecond
      ? this.#onFound()
      : this.#enterCell(this.#startCell + grid.steps[side]!, oppositeSide(side), 0);
    this.#isSecondArm = wasSecond;
    grid.blocked[cell]! -= 1;
    return shouldStop;
  }

  /** Pruning: whether the loop can still turn full circle, cover the required cells, and return to its start. */
  #canClose(cell: number, turned: number): boolean {
    const { grid, puzzle } = this.#search;
    const curves = this.#length - grid.outline.length;
    const tiles = puzzle.tiles.length - grid.outline.length;
    const last = this.#startCell + grid.steps[this.#sides[0]]!;
    if (Math.abs(this.#winding * FULL_TURN - turned) > this.#left[1]! + 2 * this.#left[2]!) return false;
    if (grid.requiredLeft > tiles || grid.isTaken[last] || grid.distance(cell, last) >= curves) return false;
    if (tiles > curves) return true;

    // No other tiles are left to fill holes, so the loop must do it. Once it has entered a hole, it cannot
    // leave again.
    const holes = 1 - grid.euler;
    if (holes > 1 || (holes === 1 && grid.regionSize(cell, curves) !== curves)) return false;
    return grid.required.every(
      (other) => grid.isTaken[other] || grid.distance(cell, other) + grid.distance(other, last) < curves,
    );
  }
}
