import { cellKey, type Cell } from "../hex.ts";
import { firstRepeat, range } from "../lists.ts";
import { ok, refused, type Result } from "../result.ts";
import type { Placement } from "../tantrix/position.ts";
import { linkOf, TILES, type Colour } from "../tantrix/tiles.ts";

/**
 * Lay every tile, match all touching edges, leave no hole, and make one loop or line of each colour through
 * every tile that carries it.
 */
export interface Puzzle {
  readonly tiles: readonly number[];
  readonly goal: "loop" | "line";
  readonly colours: readonly Colour[];
  readonly shape: "free" | "pyramid";
}

/** Tiles as they are placed on the table. */
export type Tiles = readonly Placement[];

export const hasColour = (tile: number, colour: Colour): boolean =>
  linkOf({ tile, rotation: 0 }, colour) !== undefined;

export const tilesWithColour = ({ tiles }: Puzzle, colour: Colour): number[] =>
  tiles.filter((tile) => hasColour(tile, colour));

/** The number of rows in a pyramid of this many tiles. It is not a whole number if they cannot form one. */
export const rowsOf = (tiles: number): number => (Math.sqrt(8 * tiles + 1) - 1) / 2;

/** The cells of a pyramid, starting from its tip. With `way` -1, the pyramid is upside down. */
export const pyramidFrom = (tip: Cell, rows: number, way: 1 | -1 = 1): Cell[] =>
  range(rows).flatMap((row) =>
    range(row + 1).map((step) => ({ q: tip.q - way * step, r: tip.r + way * row })),
  );

/** Every pyramid of this many tiles that covers all these cells. */
export function pyramidsOver(cells: readonly Cell[], tiles: number): Cell[][] {
  const [first] = cells;
  if (!first) return [];
  const rows = rowsOf(tiles);
  // A single tile is the same either way up.
  const ways = rows === 1 ? ([1] as const) : ([1, -1] as const);
  // The tips of the pyramids that cover a cell make a pyramid the other way up.
  return ways
    .flatMap((way) => pyramidFrom(first, rows, way === 1 ? -1 : 1).map((tip) => pyramidFrom(tip, rows, way)))
    .filter((pyramid) => {
      const covered = new Set(pyramid.map(cellKey));
      return cells.every((cell) => covered.has(cellKey(cell)));
    });
}

function puzzleProblem(puzzle: Puzzle): string | undefined {
  const { tiles, colours, shape } = puzzle;
  const unknown = tiles.find((tile) => !TILES.includes(tile));
  const missing = colours.find(
    (colour) => !tiles.some((tile) => TILES.includes(tile) && hasColour(tile, colour)),
  );
  if (unknown !== undefined) return `There is no tile ${unknown}: they are numbered 1 to ${TILES.length}.`;
  if (firstRepeat(tiles)) return `Tile ${firstRepeat(tiles)} is listed twice.`;
  if (colours.length === 0) return "A puzzle needs a colour.";
  if (firstRepeat(colours)) return `The colour ${firstRepeat(colours)} is listed twice.`;
  if (missing) return `None of these tiles carries the colour ${missing}.`;
  if (shape === "pyramid" && !Number.isInteger(rowsOf(tiles.length))) {
    return `${tiles.length} tiles make no pyramid: it takes 3, 6, 10, 15, 21 and so on.`;
  }
  return undefined;
}

/** Checks that a puzzle is well formed. It may still have no solution. */
export function validPuzzle(puzzle: Puzzle): Result<Puzzle> {
  const message = puzzleProblem(puzzle);
  return message ? refused({ code: "bad-puzzle", message }) : ok(puzzle);
}
