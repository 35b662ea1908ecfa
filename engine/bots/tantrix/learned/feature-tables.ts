// The lookup tables that only the networks' features need.
import { DIRECTIONS } from "../../../hex.ts";
import { range } from "../../../lists.ts";
import { COLOURS, TILES } from "../../../tantrix/tiles.ts";
import {
  cellAt,
  CELLS,
  faceOf,
  fillLookupTables,
  FIRST_HIGH_TILE,
  LINK,
  PATTERNS,
} from "../lookup-tables.ts";

/** By `pattern * 4 + colour`: a bit for each direction from which that colour leads into the space. */
export const EDGES_OF_COLOUR = new Uint8Array(PATTERNS * COLOURS.length);

/** A link is a corner (0), a bend (1) or a straight (2). */
export const SHAPES = 3;
export const shapeOf = (from: number, to: number): number => Math.min(to - from, 6 - to + from) - 1;

/** The set of tiles with a link of one colour and shape. It is at `(colour * SHAPES + shape) * 2` and the next index. */
export const TILES_WITH_LINK = new Int32Array(COLOURS.length * SHAPES * 2);

/** Greater distances count as this one. */
export const FAR = 7;
const DISTANCES = new Uint8Array(CELLS).fill(FAR);
export const distanceBetween = (one: number, other: number): number =>
  DISTANCES[(one - other) & (CELLS - 1)]!;

let areFilled = false;

export function fillFeatureTables(): void {
  if (areFilled) return;
  areFilled = true;
  fillLookupTables();
  for (let pattern = 0; pattern < PATTERNS; pattern++) {
    for (const direction of DIRECTIONS) {
      const digit = Math.floor(pattern / 5 ** direction) % 5;
      if (digit > 0) EDGES_OF_COLOUR[pattern * 4 + digit - 1]! |= 1 << direction;
    }
  }
  for (const tile of TILES) {
    for (const colour of COLOURS.keys()) {
      const link = faceOf(tile, 0) * 8 + colour * 2;
      if (LINK[link]! < 0) continue;
      const at = (colour * SHAPES + shapeOf(LINK[link]!, LINK[link + 1]!)) * 2;
      TILES_WITH_LINK[at + Number(tile >= FIRST_HIGH_TILE)]! |= 1 << (tile % FIRST_HIGH_TILE);
    }
  }
  const offsets = range(2 * FAR + 1).map((index) => index - FAR);
  for (const q of offsets) {
    for (const r of offsets)
      DISTANCES[cellAt(q, r)] = Math.min(FAR, Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r)));
  }
}

/** The number of set bits in a word. */
export function countBits(word: number): number {
  const pairs = word - ((word >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** How many tiles of the set at `sets[at]` are in a seat's hand, or in the bag. */
export const countHeld = (sets: Int32Array, at: number, hands: Int32Array, seat: number): number =>
  countBits(sets[at]! & hands[seat * 2]!) + countBits(sets[at + 1]! & hands[seat * 2 + 1]!);
