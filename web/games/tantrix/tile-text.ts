// A tile's three links, in words.
import { msg, str } from "@lit/localize";
import { turned, type Direction } from "../../../engine/hex.ts";
import { COLOURS, linkOf, type TurnedTile } from "../../../engine/tantrix/tiles.ts";
import { colourName } from "./text.ts";

export const directionName = (direction: Direction): string =>
  [msg("east"), msg("south-east"), msg("south-west"), msg("west"), msg("north-west"), msg("north-east")][
    direction
  ] ?? "";

function eachLink(tile: TurnedTile, say: (colour: string, from: Direction, to: Direction) => string): string {
  return COLOURS.flatMap((colour) => {
    const link = linkOf(tile, colour);
    return link ? say(colourName(colour), ...link) : [];
  }).join(", ");
}

/** The edges that each colour joins, as the tile lies. */
export const describeLinks = (tile: TurnedTile): string =>
  eachLink(tile, (colour, from, to) =>
    msg(str`${colour} from ${directionName(from)} to ${directionName(to)}`),
  );

/** What stays the same however the tile is turned. */
export const describeShapes = (tile: number): string =>
  eachLink({ tile, rotation: 0 }, (colour, from, to) => {
    const apart = Math.min(to - from, turned(from, -to));
    if (apart === 1) return msg(str`${colour} corner`);
    return apart === 2 ? msg(str`${colour} bend`) : msg(str`${colour} straight`);
  });
