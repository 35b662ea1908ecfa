import * as z from "zod/mini";
import { countOf, firstRepeat } from "../lists.ts";
import { refuse } from "../protocol/errors.ts";
import { between, quote, parseInput } from "../protocol/parse.ts";
import { ok, type Result } from "../result.ts";
import { boardOf, sortFields, isHex } from "./board.ts";
import { occupiedFields } from "./fields.ts";
import { MAX_PLAYERS } from "./layouts.ts";
import { canAct } from "./moves.ts";
import { readLayout } from "./options.ts";
import { COLOURS, CRYSTAL, livingSeats, OPENINGS, PIECES, sideOf } from "./position.ts";
import type { HextriPosition, Side } from "./position.ts";

const Seat = between(0, MAX_PLAYERS - 1);
const Seats = z.array(Seat).check(z.maxLength(MAX_PLAYERS));
const Fields = z.array(z.string()).check(z.maxLength(PIECES));
const Count = between(0, 1_000_000);

const PositionSchema = z.object({
  game: z.literal("hextri"),
  board: z.unknown(),
  firstCapture: z.boolean(),
  colours: z.optional(z.array(z.enum(COLOURS)).check(z.maxLength(MAX_PLAYERS))),
  opening: z.nullable(z.enum(OPENINGS)),
  toMove: z.nullable(Seat),
  sides: z
    .array(
      z.object({
        leader: z.nullable(z.string()),
        pieces: Fields,
        reserve: between(0, PIECES),
        points: between(0, MAX_PLAYERS - 1),
      }),
    )
    .check(z.minLength(2), z.maxLength(MAX_PLAYERS)),
  fallen: Seats,
  mana: z.record(z.string(), Count),
  crystal: z.nullable(
    z.object({ from: z.string(), left: between(0, CRYSTAL), acted: Fields, leaderActed: z.boolean() }),
  ),
  quiet: Count,
  stalled: z.nullable(Seat),
  left: z.optional(Seats),
  stopped: z.optional(z.literal(true)),
});

/** Validates a position from untrusted input. It must be consistent, but need not be reachable by play. */
export function readPosition(input: unknown): Result<HextriPosition> {
  const shape = parseInput(PositionSchema, input, ["position"]);
  if (!shape.ok) return shape;
  const { sides, mana, crystal } = shape.value;
  const board = readLayout(shape.value.board, sides.length, ["position", "board"]);
  if (!board.ok) return board;
  const position: HextriPosition = {
    ...shape.value,
    board: board.value,
    sides: sides.map((side) => ({ ...side, pieces: sortFields(side.pieces) })),
    mana: Object.fromEntries(Object.entries(mana).filter(([, amount]) => amount > 0)),
    crystal: crystal && { ...crystal, acted: sortFields(crystal.acted) },
  };
  const problem =
    seatProblem(position) ??
    fieldProblem(position) ??
    position.sides.map((side, seat) => sideProblem(position, side, seat)).find(Boolean) ??
    turnProblem(position);
  return problem ? refuse("bad-request", `position: ${problem}`) : ok(position);
}

function seatProblem(position: HextriPosition): string | undefined {
  const { sides, colours, toMove, fallen, stalled, left = [] } = position;
  const unknownSeat = [toMove ?? 0, stalled ?? 0, ...fallen].find((seat) => seat >= sides.length);
  if (unknownSeat !== undefined) return `there is no seat ${unknownSeat} among ${sides.length} players`;
  const twice = firstRepeat(fallen) ?? firstRepeat(left);
  if (twice !== undefined) return `seat ${twice} has fallen twice`;
  const living = left.find((seat) => !fallen.includes(seat));
  if (living !== undefined) return `seat ${living} has left but is not among the fallen`;
  if (left.length === sides.length) return "every seat has left";
  if (!colours) return undefined;
  if (colours.length !== sides.length) return `there are ${colours.length} colours but ${sides.length} sides`;
  const colour = firstRepeat(colours);
  return colour && `two seats have the colour ${colour}`;
}

function fieldProblem({ board, sides, mana, crystal }: HextriPosition): string | undefined {
  const taken = sides.flatMap(occupiedFields);
  const named = [...taken, ...Object.keys(mana), ...(crystal ? [crystal.from, ...crystal.acted] : [])];
  const unknown = named.find((field) => !boardOf(board).fields.has(field));
  if (unknown !== undefined) return `the board has no field ${quote(unknown)}`;
  const crowded = firstRepeat(taken.filter((field) => !isHex(field)));
  return crowded && `two pieces stand on ${crowded}`;
}

function sideProblem({ fallen, opening }: HextriPosition, side: Side, seat: number): string | undefined {
  const { leader, pieces, reserve } = side;
  if (fallen.includes(seat)) {
    return leader || pieces.length + reserve > 0 ? `seat ${seat} has fallen but still has pieces` : undefined;
  }
  if (pieces.length + reserve > PIECES) return `seat ${seat} has more than ${PIECES} ordinary pieces`;
  if (leader === null)
    return reserve < PIECES ? `seat ${seat} has not opened but its reserve is not whole` : undefined;
  return opening === null ? `seat ${seat} has a leader on the board but opening is null` : undefined;
}

function turnProblem(position: HextriPosition): string | undefined {
  const { toMove, crystal, fallen, stalled, stopped } = position;
  if (toMove === null) return crystal ? "a crystal turn goes on although the game is over" : undefined;
  if (fallen.includes(toMove)) return `seat ${toMove} is to move but has fallen`;
  if (livingSeats(position).length < 2 || stalled !== null || stopped) {
    return `seat ${toMove} is to move although the game is over`;
  }
  if (crystal) {
    const { leader, pieces } = sideOf(position, toMove);
    if (leader === null) return `seat ${toMove} is in a crystal turn but has not opened`;
    if (!isHex(crystal.from)) return `the crystal is from ${crystal.from}, which is no HEX`;
    const extra = crystal.acted.find((field) => countOf(crystal.acted, field) > countOf(pieces, field));
    if (extra) return `more pieces have acted on ${extra} than seat ${toMove} has there`;
  }
  return canAct(position, toMove) ? undefined : `seat ${toMove} is to move but has no legal action`;
}
