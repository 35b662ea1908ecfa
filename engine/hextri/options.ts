// What a new game can be given, and what makes a drawn board fit to play on.
import * as z from "zod/mini";
import { cellKey, cellName, DIRECTIONS, neighbour, type Cell } from "../hex.ts";
import { firstRepeat } from "../lists.ts";
import { refuse } from "../protocol/errors.ts";
import { between, quote, read } from "../protocol/read.ts";
import { ok, type Result } from "../result.ts";
import { boardOf, rimHexes } from "./board.ts";
import {
  FEWEST_HEXES,
  HEX_VALUES,
  MOST_HEXES,
  MOST_PLAYERS,
  PRESET_NAMES,
  presetFor,
  PRESETS,
  type Hex,
  type Layout,
} from "./layouts.ts";

export interface Options {
  readonly board: Layout;
  /** The first duel point decides the game. */
  readonly firstCapture: boolean;
}

const Coordinate = between(-999, 999);
export const Hexes = z.array(
  z.object({ q: Coordinate, r: Coordinate, value: between(1, HEX_VALUES.length) }),
);

/** The HEXes that are not connected to the largest group. */
export function cutOff(hexes: readonly Hex[]): Hex[] {
  const unseen = new Map(hexes.map((hex) => [cellKey(hex), hex]));
  let largest: Cell[] = [];
  for (const [key, first] of unseen) {
    unseen.delete(key);
    const group = [first];
    for (const hex of group) {
      for (const direction of DIRECTIONS) {
        const next = unseen.get(cellKey(neighbour(hex, direction)));
        if (next && unseen.delete(cellKey(next))) group.push(next);
      }
    }
    if (group.length > largest.length) largest = group;
  }
  return hexes.filter((hex) => !largest.includes(hex));
}

/** Why no game can be played on these HEXes, if so. */
export function layoutProblem(hexes: readonly Hex[]): string | undefined {
  if (hexes.length < FEWEST_HEXES || hexes.length > MOST_HEXES) {
    return `expected ${FEWEST_HEXES} to ${MOST_HEXES} HEXes, got ${hexes.length}`;
  }
  const twice = firstRepeat(hexes.map(cellName));
  if (twice) return `two HEXes lie on ${twice}`;
  const [apart] = cutOff(hexes);
  return apart && `the HEX on ${cellName(apart)} is not connected to the rest`;
}

/** How many can play on a board. On a drawn one each side needs a HEX with a rim TRI, to open on. */
export const roomOn = (layout: Layout): number =>
  typeof layout === "string"
    ? PRESETS[layout].players
    : Math.min(MOST_PLAYERS, rimHexes(boardOf(layout)).length);

/** Checks a board that comes from outside. `within` is its place in the input, for the refusal. */
export function readLayout(input: unknown, players: number, within: readonly string[]): Result<Layout> {
  const wrong = (problem: string): Result<Layout> => refuse("bad-request", `${within.join(".")}: ${problem}`);
  let layout: Layout | undefined = PRESET_NAMES.find((name) => name === input);
  if (!layout) {
    if (!Array.isArray(input)) {
      return wrong(`expected ${PRESET_NAMES.map(quote).join(", ")} or a list of HEXes`);
    }
    const hexes = read(Hexes, input, within);
    if (!hexes.ok) return hexes;
    const problem = layoutProblem(hexes.value);
    if (problem) return wrong(problem);
    layout = hexes.value;
  }
  const room = roomOn(layout);
  return players > room ? wrong(`this board has room for ${room} players, not ${players}`) : ok(layout);
}

const Shape = z.strictObject({ board: z.optional(z.unknown()), firstCapture: z.optional(z.boolean()) });

export function readOptions(input: unknown, players: number): Result<Options> {
  const shape = read(Shape, input ?? {}, ["options"]);
  if (!shape.ok) return shape;
  const board = readLayout(shape.value.board ?? presetFor(players), players, ["options", "board"]);
  return board.ok ? ok({ board: board.value, firstCapture: shape.value.firstCapture ?? false }) : board;
}
