import { DIRECTIONS, turned, type Direction } from "../hex.ts";
import { itemAt } from "../lists.ts";

export const COLOURS = ["R", "B", "Y", "G"] as const;
export type Colour = (typeof COLOURS)[number];

/** The colours that face directions 0 to 5 at rotation 0, by official tile number. */
// oxfmt-ignore
const EDGES = [
  "YYBRBR", "YYBRRB", "RRBBYY", "YRBRYB", "YYRBBR", "RBYBRY", "BBYRYR", "BBRYRY", // 1 to 8
  "YBRBYR", "YYRBRB", "RRBYBY", "RRYBYB", "BBYRRY", "YYBBRR", "GGRYYR", "GGYRRY", // 9 to 16
  "YYGRGR", "YYRGRG", "RRGYGY", "RRYGYG", "GGRRYY", "YYGRRG", "GYYRRG", "GGBRRB", // 17 to 24
  "GGRRBB", "BBGRRG", "RRBGBG", "GGBBRR", "RRGBGB", "GGRBBR", "GGRYRY", "RYGYRG", // 25 to 32
  "GGYRYR", "GYRYGR", "GRYRGY", "GGRBRB", "BBGRGR", "BBRGRG", "RBGBRG", "RGBGRB", // 33 to 40
  "GGBRBR", "BGRGBR", "GGBBYY", "BGYGBY", "GGYYBB", "GGBYBY", "GGYBBY", "GGBYYB", // 41 to 48
  "YYGBBG", "YGBGYB", "BYGYBG", "GGYBYB", "YYGBGB", "YYBGBG", "BBGYGY", "BBYGYG", // 49 to 56
];

/** The numbers of all 56 tiles. */
export const TILES: readonly number[] = EDGES.map((_, index) => index + 1);

/** A tile turned clockwise by `rotation` sixths. */
export interface TurnedTile {
  readonly tile: number;
  readonly rotation: number;
}

export function colourFacing({ tile, rotation }: TurnedTile, direction: Direction): Colour {
  return itemAt(EDGES, tile - 1).charAt(turned(direction, 6 - rotation)) as Colour;
}

/** The colours that a turned tile shows, by direction. */
export type Face = readonly Colour[];

const FACES = TILES.map((tile) =>
  DIRECTIONS.map((rotation) => DIRECTIONS.map((direction) => colourFacing({ tile, rotation }, direction))),
);

/** A tile's faces, indexed by rotation. */
export const facesOf = (tile: number): readonly Face[] => itemAt(FACES, tile - 1);

/** The two edges that a colour links on a tile, or nothing if the tile lacks that colour. */
export function linkOf(tile: TurnedTile, colour: Colour): readonly [Direction, Direction] | undefined {
  const [from, to] = DIRECTIONS.filter((direction) => colourFacing(tile, direction) === colour);
  return from === undefined || to === undefined ? undefined : [from, to];
}
