// Stage 1 of the solver: draws the path of one colour as curves, without choosing tiles. There are only three
// kinds of curve but many tiles of each. A path that cannot close, or that leaves a hole, is therefore
// rejected once instead of once for every order of the tiles.
import { range } from "../../lists.ts";
import { carriersOf } from "../puzzle.ts";
import { across, bitOf, exitOf, piecesOf, type Piece } from "./pieces.ts";
import { isOver, type Search } from "./search.ts";

/**
 * Turns in sixths of a circle, clockwise. The absolute value is the kind of curve: straight, wide bend or
 * tight corner.
 */
const TURNS = [-2, -1, 0, 1, 2] as const;
const FULL_TURN = 6;

const turnBetween = (entry: number, exit: number): number => ((exit - entry + 6) % 6) - 3;

export class Course {
  readonly #search: Search;
  readonly #found: () => boolean;
  /** The pieces that are not given, indexed by the two sides that they link. */
  readonly #links: readonly (readonly Piece[])[];
  /** The curves of each kind still to be drawn. `#free` excludes the given tiles, and `#left` includes them. */
  readonly #free = [0, 0, 0];
  readonly #left = [0, 0, 0];
  readonly #length: number;
  readonly #home: number;
  /** The two sides by which the colour leaves the first tile. */
  readonly #sides: readonly [number, number];
  /** 1 for a clockwise loop, -1 for an anticlockwise loop, and 0 for a line. */
  #way = 0;
  #isSecondArm = false;

  constructor(search: Search, found: () => boolean) {
    const { puzzle, colour, table, given } = (this.#search = search);
    this.#found = found;
    const carriers = carriersOf(puzzle, colour);
    const pieces = carriers.filter((tile) => !table.isUsed[tile]).flatMap(piecesOf);
    this.#links = range(36).map((sides) => {
      const bits = bitOf(colour, Math.floor(sides / 6)) | bitOf(colour, sides % 6);
      return pieces.filter(({ face }) => (face & bits) === bits);
    });
    const sidesOf = (piece: Piece): [number, number] => {
      const side = exitOf(piece, colour);
      return [side, exitOf(piece, colour, side)];
    };
    for (const tile of carriers) {
      const kind = Math.abs(turnBetween(...sidesOf(piecesOf(tile)[0]!)));
      this.#left[kind]! += 1;
      if (!table.isUsed[tile]) this.#free[kind]! += 1;
    }
    this.#length = carriers.length;
    this.#home = given[0]!;
    this.#sides = sidesOf(table.pieces[this.#home]!);
  }

  /** Calls `onFound` for each possible path, while that path is on the grid. */
  draw(): boolean {
    const { puzzle, random } = this.#search;
    // A loop turns by six sixths in all. Corners turn by two, so the bends must come in pairs.
    if (puzzle.goal === "loop" && this.#left[1]! % 2 === 1) return false;
    const first = random.pick([1, -1]);
    return (puzzle.goal === "loop" ? [first, -first] : [0]).some((way) => {
      this.#way = way;
      return this.#pass(this.#home, ...this.#sides, 0);
    });
  }

  /** Continues the path into a cell through its side `entry`. `turned` is the sum of the turns so far. */
  #reach(cell: number, entry: number, turned: number): boolean {
    const { table, colour, choices, random } = this.#search;
    if (isOver(this.#search)) return true;
    const isWhole = table.outline.length === this.#length;
    if (table.isTaken[cell]) {
      return (
        cell === this.#home && isWhole && this.#way !== 0 && turned === this.#way * FULL_TURN && this.#found()
      );
    }
    const given = table.pieces[cell];
    if (this.#way !== 0 && (isWhole || !this.#canClose(cell, turned))) return false;
    if (given) return this.#pass(cell, entry, exitOf(given, colour, entry), turned);

    const moves = TURNS.length + (this.#way === 0 ? 1 : 0);
    for (let tried = 0, move = random.below(moves); tried < moves; tried++, move = (move + 1) % moves) {
      const turn = TURNS[move];
      if (turn === undefined) {
        if (this.#endAt(cell, isWhole)) return true;
        continue;
      }
      const kind = Math.abs(turn);
      const exit = (entry + 3 + turn + 6) % 6;
      const pieces = this.#links[6 * entry + exit]!;
      if (table.shut[cell] || !this.#free[kind] || !pieces.some((piece) => table.fits(cell, piece))) continue;
      choices[table.outline.length] = pieces;
      this.#free[kind]! -= 1;
      const stops = this.#pass(cell, entry, exit, turned);
      this.#free[kind]! += 1;
      if (stops) return true;
    }
    return false;
  }

  /** Draws one curve, and continues the path from it. */
  #pass(cell: number, entry: number, exit: number, turned: number): boolean {
    const { table } = this.#search;
    const turn = turnBetween(entry, exit);
    const wants = table.wanted.length;
    table.take(cell);
    // The cells on the inner side of a loop must be filled, or they would be holes.
    for (
      let side = (exit + this.#way + 6) % 6;
      this.#way !== 0 && side !== entry;
      side = (side + this.#way + 6) % 6
    ) {
      table.want(cell + table.steps[side]!);
    }
    this.#left[Math.abs(turn)]! -= 1;
    const stops = this.#reach(cell + table.steps[exit]!, across(exit), turned + turn);
    this.#left[Math.abs(turn)]! += 1;
    table.wantOnly(wants);
    table.release();
    return stops;
  }

  /** Ends an arm of a line before this cell. The second arm leaves the first tile by its other side. */
  #endAt(cell: number, isWhole: boolean): boolean {
    const { table } = this.#search;
    if (this.#isSecondArm && !isWhole) return false;
    const [side] = this.#sides;
    const wasSecond = this.#isSecondArm;
    table.shut[cell]! += 1;
    this.#isSecondArm = true;
    const stops = wasSecond ? this.#found() : this.#reach(this.#home + table.steps[side]!, across(side), 0);
    this.#isSecondArm = wasSecond;
    table.shut[cell]! -= 1;
    return stops;
  }

  /** Pruning: whether the loop can still turn full circle, cover the required cells, and return to its start. */
  #canClose(cell: number, turned: number): boolean {
    const { table, puzzle } = this.#search;
    const curves = this.#length - table.outline.length;
    const tiles = puzzle.tiles.length - table.outline.length;
    const last = this.#home + table.steps[this.#sides[0]]!;
    if (Math.abs(this.#way * FULL_TURN - turned) > this.#left[1]! + 2 * this.#left[2]!) return false;
    if (table.owed > tiles || table.isTaken[last] || table.distance(cell, last) >= curves) return false;
    if (tiles > curves) return true;

    // No other tiles are left to fill holes, so the loop must do it. Once it has entered a hole, it cannot
    // leave again.
    const holes = 1 - table.euler;
    if (holes > 1 || (holes === 1 && table.regionSize(cell, curves) !== curves)) return false;
    return table.wanted.every(
      (other) => table.isTaken[other] || table.distance(cell, other) + table.distance(other, last) < curves,
    );
  }
}
