// Builds the positions of the rules page and the lessons.
import type { Field } from "../../../../engine/hextri/board.ts";
import type { Hex } from "../../../../engine/hextri/layouts.ts";
import { PIECES, type HextriPosition } from "../../../../engine/hextri/position.ts";
import { start } from "../../../../engine/hextri/turn.ts";

type Mana = HextriPosition["mana"];

export const startPosition = (board: HextriPosition["board"]): HextriPosition =>
  start(["R", "B"], { board, firstCapture: false }, () => 0);

/** Each side is given as its fields, the leader's first. A side with no fields is not on the board. */
export function position(board: readonly Hex[], red: Field[], blue: Field[], mana: Mana): HextriPosition {
  const sides = [red, blue].map(([leader = null, ...pieces]) => ({
    leader,
    pieces,
    reserve: PIECES - pieces.length,
    points: 0,
  }));
  return { ...startPosition(board), opening: "rim", mana, sides };
}
