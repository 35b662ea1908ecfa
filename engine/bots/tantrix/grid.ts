import {
  PATTERN_DELTA,
  moveCell,
  CELLS,
  COLOUR,
  moveFace,
  PAIR_COLOUR,
  STEPS,
  moveTile,
} from "./lookup-tables.ts";

// A cell is packed into one integer. From the low bits up: its pattern, its number of neighbours, and its tile.
const PATTERN_MASK = (1 << 14) - 1;
const NEIGHBOURS_SHIFT = 14;
export const TILE_SHIFT = 17;

export const isSpace = (cell: number): boolean => cell !== 0 && cell >> TILE_SHIFT === 0;

/** A buffer of this size holds all the spaces around 56 tiles. */
export const MAX_SPACES = 512;

/** An unordered set of cells, with constant-time add and remove. */
export class SpaceSet {
  readonly cells = new Uint16Array(MAX_SPACES);
  size = 0;
  readonly #index = new Uint16Array(CELLS);

  add(cell: number): void {
    this.#index[cell] = this.size;
    this.cells[this.size++] = cell;
  }

  copy(from: SpaceSet): void {
    this.size = 0;
    for (let index = 0; index < from.size; index++) this.add(from.cells[index]!);
  }

  remove(cell: number): void {
    const index = this.#index[cell]!;
    const last = this.cells[--this.size]!;
    this.cells[index] = last;
    this.#index[last] = index;
  }
}

/** The tiles that lie on the table, the spaces around them, and the three restrictions. */
export class Grid {
  readonly cells = new Int32Array(CELLS);
  /** `free` holds the spaces with one or two neighbours, and `forced` those with more. */
  readonly free = new SpaceSet();
  readonly forced = new SpaceSet();
  /** Counts the calls of `listOpen`. A cell is closed if its mark equals the current count. */
  #generation = 0;
  readonly #marks = new Int32Array(CELLS);

  copy(from: Grid): void {
    this.cells.set(from.cells);
    this.free.copy(from.free);
    this.forced.copy(from.forced);
  }

  pattern(space: number): number {
    return this.cells[space]! & PATTERN_MASK;
  }

  neighbours(space: number): number {
    return this.cells[space]! >> NEIGHBOURS_SHIFT;
  }

  isEmpty(cell: number): boolean {
    return this.cells[cell]! >> TILE_SHIFT === 0;
  }

  isForced(space: number): boolean {
    return this.cells[space]! >> NEIGHBOURS_SHIFT >= 3;
  }

  lay(move: number): void {
    const { cells, free, forced } = this;
    const cell = moveCell(move);
    const adds = moveFace(move) * 8;
    if (cells[cell] !== 0) (this.isForced(cell) ? forced : free).remove(cell);
    cells[cell]! += moveTile(move) << TILE_SHIFT;
    for (let direction = 0; direction < 6; direction++) {
      const next = (cell + STEPS[direction]!) & (CELLS - 1);
      // If the cell holds a tile, the tile's bits make this far larger than any count of neighbours.
      const neighbours =
        (cells[next]! += PATTERN_DELTA[adds + direction]! + (1 << NEIGHBOURS_SHIFT)) >> NEIGHBOURS_SHIFT;
      if (neighbours === 1) free.add(next);
      else if (neighbours === 3) {
        free.remove(next);
        forced.add(next);
      }
    }
  }

  /** Removes the tile that was laid last. */
  lift(move: number): void {
    const { cells, free, forced } = this;
    const cell = moveCell(move);
    const adds = moveFace(move) * 8;
    for (let direction = 5; direction >= 0; direction--) {
      const next = (cell + STEPS[direction]!) & (CELLS - 1);
      const neighbours =
        (cells[next]! -= PATTERN_DELTA[adds + direction]! + (1 << NEIGHBOURS_SHIFT)) >> NEIGHBOURS_SHIFT;
      if (neighbours === 0) free.remove(next);
      else if (neighbours === 2) {
        forced.remove(next);
        free.add(next);
      }
    }
    cells[cell]! -= moveTile(move) << TILE_SHIFT;
    if (cells[cell] !== 0) (this.isForced(cell) ? forced : free).add(cell);
  }

  /** Restriction 1: whether the move would leave a space with three edges of one colour. */
  leavesOneColourSpace(move: number): boolean {
    const cell = moveCell(move);
    const colours = moveFace(move) * 8;
    for (let direction = 0; direction < 6; direction++) {
      const next = this.cells[(cell + STEPS[direction]!) & (CELLS - 1)]!;
      if (next >> NEIGHBOURS_SHIFT === 2 && PAIR_COLOUR[next & PATTERN_MASK] === COLOUR[colours + direction])
        return true;
    }
    return false;
  }

  /** Restrictions 2 and 3, for one space: whether a straight walk over spaces leads to a forced one. */
  isClosed(space: number): boolean {
    const { cells } = this;
    if (this.forced.size <= Number(this.isForced(space))) return false;
    for (let direction = 0; direction < 6; direction++) {
      const step = STEPS[direction]!;
      for (
        let next = (space + step) & (CELLS - 1);
        isSpace(cells[next]!);
        next = (next + step) & (CELLS - 1)
      ) {
        if (this.isForced(next)) return true;
      }
    }
    return false;
  }

  /**
   * Restrictions 2 and 3, for all free spaces at once. Lists the spaces that are not closed, and returns
   * their count.
   */
  listOpen(list: Uint16Array): number {
    const { cells, free, forced } = this;
    const marks = this.#marks;
    const generation = ++this.#generation;
    for (let index = 0; index < forced.size; index++) {
      const space = forced.cells[index]!;
      for (let direction = 0; direction < 6; direction++) {
        const step = STEPS[direction]!;
        for (
          let next = (space + step) & (CELLS - 1);
          isSpace(cells[next]!);
          next = (next + step) & (CELLS - 1)
        ) {
          marks[next] = generation;
        }
      }
    }
    let count = 0;
    for (let index = 0; index < free.size; index++) {
      const space = free.cells[index]!;
      list[count] = space;
      count += Number(marks[space] !== generation);
    }
    return count;
  }
}
