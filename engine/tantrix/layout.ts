import { CENTRE, cellKey, DIRECTIONS, neighbour, opposite, type Cell } from "../hex.ts";
import { remembered } from "../remembered.ts";
import type { Placement } from "./position.ts";
import { colourFacing, type Colour } from "./tiles.ts";

/** An empty cell where a tile could lie. */
export interface Space extends Cell {
  /** The colour that each direction asks for, where a tile lies that way. */
  readonly edges: readonly (Colour | undefined)[];
  readonly neighbours: number;
}

/** The board, indexed by `cellKey`. */
export interface Layout {
  readonly tiles: ReadonlyMap<number, Placement>;
  /** Every empty cell that touches a tile. On an empty board, the centre. */
  readonly spaces: ReadonlyMap<number, Space>;
}

/** Boards never change, so each is indexed once. */
export const layoutOf = remembered(index);

function index(board: readonly Placement[]): Layout {
  const tiles = new Map(board.map((placed) => [cellKey(placed), placed]));
  const spaces = new Map<number, Cell & { edges: Colour[]; neighbours: number }>();
  if (board.length === 0) spaces.set(cellKey(CENTRE), { ...CENTRE, edges: [], neighbours: 0 });
  for (const placed of board) {
    for (const direction of DIRECTIONS) {
      const cell = neighbour(placed, direction);
      const key = cellKey(cell);
      if (tiles.has(key)) continue;
      const space = spaces.get(key) ?? { q: cell.q, r: cell.r, edges: [], neighbours: 0 };
      space.edges[opposite(direction)] = colourFacing(placed, direction);
      space.neighbours += 1;
      spaces.set(key, space);
    }
  }
  return { tiles, spaces };
}

export const tileAt = (layout: Layout, cell: Cell): Placement | undefined => layout.tiles.get(cellKey(cell));

export const spaceAt = (layout: Layout, cell: Cell): Space | undefined => layout.spaces.get(cellKey(cell));

export const isForced = (space: Space | undefined): boolean => space !== undefined && space.neighbours >= 3;

export const forcedSpaces = (layout: Layout): Space[] => [...layout.spaces.values()].filter(isForced);

/** The neighbouring tiles whose touching edge has another colour than the placement's. */
export function clashes(layout: Layout, placement: Placement): Placement[] {
  return DIRECTIONS.flatMap((direction) => {
    const other = tileAt(layout, neighbour(placement, direction));
    return other && colourFacing(other, opposite(direction)) !== colourFacing(placement, direction)
      ? [other]
      : [];
  });
}
