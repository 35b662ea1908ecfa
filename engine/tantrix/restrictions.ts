// The three restrictions. They apply to every placement while the bag is not empty.
import { DIRECTIONS, neighbour, sameCell, type Cell, type Direction } from "../hex.ts";
import { forcedSpaces, isForced, spaceAt, type Layout, type Space } from "./layout.ts";
import type { Placement } from "./position.ts";
import { colourFacing } from "./tiles.ts";

/** A straight run of spaces that a forced space keeps closed. The first is next to it. */
export interface ControlledSide {
  readonly forcedSpace: Space;
  readonly cells: readonly Space[];
}

/** Restriction 1: the spaces that this placement would leave with three edges of one colour. */
export function oneColourSpaces(layout: Layout, placement: Placement): Space[] {
  return DIRECTIONS.flatMap((direction) => {
    const space = spaceAt(layout, neighbour(placement, direction));
    if (space?.neighbours !== 2) return [];
    const colour = colourFacing(placement, direction);
    return space.edges.every((edge) => edge === undefined || edge === colour) ? [space] : [];
  });
}

/** The unbroken run of spaces from a cell in one direction. A space is an empty cell that touches a tile. */
function walk(layout: Layout, from: Cell, direction: Direction): Space[] {
  const cells: Space[] = [];
  let next = spaceAt(layout, neighbour(from, direction));
  while (next) {
    cells.push(next);
    next = spaceAt(layout, neighbour(next, direction));
  }
  return cells;
}

/** Restrictions 2 and 3: a forced space closes every cell of a walk from it. */
export function controlledSides(layout: Layout): ControlledSide[] {
  return forcedSpaces(layout)
    .flatMap((forcedSpace) =>
      DIRECTIONS.map((direction) => ({ forcedSpace, cells: walk(layout, forcedSpace, direction) })),
    )
    .filter(({ cells }) => cells.length > 0);
}

/**
 * Whether a forced space closes this space. It walks from the space itself, which is faster than
 * `controlledSides`.
 */
export const isControlled = (layout: Layout, space: Space): boolean =>
  DIRECTIONS.some((direction) => walk(layout, space, direction).some(isForced));

export const closes = (side: ControlledSide, cell: Cell): boolean =>
  side.cells.some((closed) => sameCell(closed, cell));
