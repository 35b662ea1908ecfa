import { cellsWithin } from "../../../engine/hex.ts";
import type { Field } from "../../../engine/hextri/board.ts";
import type { Hex } from "../../../engine/hextri/layouts.ts";
import type { HextriPosition } from "../../../engine/hextri/position.ts";
import { position, unopened } from "./posed.ts";

/** The middle of the classic board, which a phone can show large. H4 is its centre, between H3 and H5. */
const MIDDLE: readonly Hex[] = cellsWithin(1).map(({ q, r }) => ({
  q,
  r,
  value: q === 0 && r === 0 ? 3 : 2,
}));

/** Each side is its fields, the leader's first. */
const duel = (red: Field[], blue: Field[], mana: HextriPosition["mana"]): HextriPosition =>
  position(MIDDLE, [red, blue], mana);

export const POSITIONS = {
  opening: unopened("classic"),
  mana: duel(["H3", "H3"], ["H5", "H5"], {}),
  moving: duel(["H3", "H3"], ["H5", "H5"], { H3: 2 }),
  blocking: duel(["H3", "T10", "T14"], ["H5", "H4"], { H3: 3, H4: 5 }),
  battle: duel(["H3", "H4", "T10"], ["H5", "H4", "H4"], { H3: 3 }),
  crystal: duel(["H3", "T10", "T14"], ["H5", "H5"], { H3: 9, H5: 2 }),
  leader: duel(["H3", "H3"], ["H4", "H5"], { H3: 4 }),
  encircling: duel(["H3", "H6", "T7", "T10", "T11", "T14", "T15"], ["H4", "H4"], { H3: 1 }),
};
