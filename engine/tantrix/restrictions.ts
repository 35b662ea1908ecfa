// The three restrictions. They bind every placement made while the bag has a tile.
import { DIRECTIONS, neighbour, sameCell, type Cell } from "../hex.ts";
import { forcedSpaces, spaceAt, type Layout, type Space } from "./layout.ts";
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

/** Restrictions 2 and 3: from each forced space, straight on while the cell is empty and touches a tile. */
export function controlledSides(layout: Layout): ControlledSide[] {
  return forcedSpaces(layout).flatMap((forcedSpace) =>
    DIRECTIONS.flatMap((direction) => {
      const cells: Space[] = [];
      let next = spaceAt(layout, neighbour(forcedSpace, direction));
      while (next) {
        cells.push(next);
        next = spaceAt(layout, neighbour(next, direction));
      }
      return cells.length > 0 ? [{ forcedSpace, cells }] : [];
    }),
  );
}

export const closes = (side: ControlledSide, cell: Cell): boolean =>
  side.cells.some((closed) => sameCell(closed, cell));
