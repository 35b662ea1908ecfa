// A piece is a tile in one rotation, as the solver stores it. Its face has four bits for each side, one for
// each colour.
import { DIRECTIONS } from "../../hex.ts";
import { sum } from "../../lists.ts";
import { colourFacing, COLOURS, type Colour, type TurnedTile } from "../../tantrix/tiles.ts";

export interface Piece extends TurnedTile {
  readonly face: number;
}

export const SIDE_BITS = 4;
export const ALL_COLOURS = 0b1111;

export const bitOf = (colour: Colour, side: number): number =>
  1 << (SIDE_BITS * side + COLOURS.indexOf(colour));

export const pieceOf = ({ tile, rotation }: TurnedTile): Piece => ({
  tile,
  rotation,
  face: sum(DIRECTIONS.map((side) => bitOf(colourFacing({ tile, rotation }, side), side))),
});

export const piecesOf = (tile: number): Piece[] => DIRECTIONS.map((rotation) => pieceOf({ tile, rotation }));

export const oppositeSide = (side: number): number => (side + 3) % 6;

/** The side by which a colour leaves a piece, other than `entry`. */
export function exitOf({ face }: Piece, colour: Colour, entry = -1): number {
  const bit = bitOf(colour, 0);
  for (let side = 0; side < 6; side++) if (side !== entry && (face >> (SIDE_BITS * side)) & bit) return side;
  return -1;
}
