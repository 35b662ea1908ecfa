// The options of a new game.
import * as z from "zod/mini";
import { refuse } from "../protocol/errors.ts";
import { between, quote, parseInput } from "../protocol/parse.ts";
import { ok, type Result } from "../result.ts";
import { layoutProblem, maxPlayersOn } from "./drawn-boards.ts";
import { HEX_VALUES, PRESET_NAMES, presetFor, type BoardLayout } from "./layouts.ts";

export interface Options {
  readonly board: BoardLayout;
  /** The first duel point decides the game. */
  readonly firstCapture: boolean;
}

const Coordinate = between(-999, 999);
export const Hexes = z.array(
  z.object({ q: Coordinate, r: Coordinate, value: between(1, HEX_VALUES.length) }),
);

/** Validates a board from untrusted input. `within` is its path in that input, for the error message. */
export function readLayout(input: unknown, players: number, within: readonly string[]): Result<BoardLayout> {
  const invalid = (problem: string): Result<BoardLayout> =>
    refuse("bad-request", `${within.join(".")}: ${problem}`);
  let layout: BoardLayout | undefined = PRESET_NAMES.find((name) => name === input);
  if (!layout) {
    if (!Array.isArray(input)) {
      return invalid(`expected ${PRESET_NAMES.map(quote).join(", ")} or a list of HEXes`);
    }
    const hexes = parseInput(Hexes, input, within);
    if (!hexes.ok) return hexes;
    const problem = layoutProblem(hexes.value);
    if (problem) return invalid(problem);
    layout = hexes.value;
  }
  const room = maxPlayersOn(layout);
  return players > room ? invalid(`this board has room for ${room} players, not ${players}`) : ok(layout);
}

const OptionsSchema = z.strictObject({
  board: z.optional(z.unknown()),
  firstCapture: z.optional(z.boolean()),
});

export function readOptions(input: unknown, players: number): Result<Options> {
  const shape = parseInput(OptionsSchema, input ?? {}, ["options"]);
  if (!shape.ok) return shape;
  const board = readLayout(shape.value.board ?? presetFor(players), players, ["options", "board"]);
  return board.ok ? ok({ board: board.value, firstCapture: shape.value.firstCapture ?? false }) : board;
}
