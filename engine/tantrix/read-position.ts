import * as z from "zod/mini";
import { cellName, MAX_COORDINATE } from "../hex.ts";
import { ascending, firstRepeat } from "../lists.ts";
import { refuse } from "../protocol/errors.ts";
import { between, parseInput } from "../protocol/parse.ts";
import { ok, type Result } from "../result.ts";
import { clashes, layoutOf } from "./layout.ts";
import { legalMoves } from "./moves.ts";
import { seatsInPlay, type TantrixPosition } from "./position.ts";
import { COLOURS, TILES } from "./tiles.ts";

const Tile = between(1, TILES.length);
const Coordinate = between(-MAX_COORDINATE, MAX_COORDINATE);
const Seat = between(0, COLOURS.length - 1);
const fitsTheSet = z.maxLength(TILES.length);

const PositionSchema = z.object({
  game: z.literal("tantrix"),
  colours: z.array(z.enum(COLOURS)).check(z.minLength(2), z.maxLength(COLOURS.length)),
  hands: z.array(z.array(Tile).check(fitsTheSet)),
  board: z.array(z.object({ tile: Tile, q: Coordinate, r: Coordinate, rotation: between(0, 5) })),
  toMove: z.nullable(Seat),
  freeMoveMade: z.boolean(),
  left: z.optional(z.array(Seat)),
  stopped: z.optional(z.literal(true)),
});

/** Validates a position from untrusted input. It must be consistent, but need not be reachable by play. */
export function readPosition(input: unknown): Result<TantrixPosition> {
  const shape = parseInput(PositionSchema, input, ["position"]);
  if (!shape.ok) return shape;
  const position = { ...shape.value, hands: shape.value.hands.map(ascending) };
  const problem = seatProblem(position) ?? tileProblem(position) ?? turnProblem(position);
  return problem ? refuse("bad-request", `position: ${problem}`) : ok(position);
}

function seatProblem({ colours, hands, toMove, left = [] }: TantrixPosition): string | undefined {
  const colour = firstRepeat(colours);
  if (colour) return `two seats have the colour ${colour}`;
  if (hands.length !== colours.length) return `there are ${colours.length} colours but ${hands.length} hands`;
  const unknownSeat = [toMove ?? 0, ...left].find((seat) => seat >= colours.length);
  if (unknownSeat !== undefined) return `there is no seat ${unknownSeat} among ${colours.length} players`;
  const leaver = firstRepeat(left);
  if (leaver !== undefined) return `seat ${leaver} has left twice`;
  return left.length === colours.length ? "every seat has left" : undefined;
}

function tileProblem({ hands, board }: TantrixPosition): string | undefined {
  const locations = [
    ...hands.flatMap((hand, seat) => hand.map((tile) => ({ tile, where: `in seat ${seat}'s hand` }))),
    ...board.map((placed) => ({ tile: placed.tile, where: `on ${cellName(placed)}` })),
  ];
  const twice = firstRepeat(locations.map(({ tile }) => tile));
  if (twice !== undefined) {
    const [first, second] = locations.filter(({ tile }) => tile === twice);
    return `tile ${twice} appears twice, ${first?.where} and ${second?.where}`;
  }
  const crowded = firstRepeat(board.map(cellName));
  if (crowded) return `two tiles lie on ${crowded}`;
  for (const placed of board) {
    const [other] = clashes(layoutOf(board), placed);
    if (other) {
      return `the edges of tile ${placed.tile} on ${cellName(placed)} and tile ${other.tile} on ${cellName(other)} clash`;
    }
  }
  return undefined;
}

function turnProblem(position: TantrixPosition): string | undefined {
  const { toMove, freeMoveMade } = position;
  if (toMove === null) return freeMoveMade ? "freeMoveMade is true although the game is over" : undefined;
  const seats = seatsInPlay(position);
  if (!seats.includes(toMove)) return `seat ${toMove} is to move but has left`;
  if (seats.length < 2 || position.stopped) return `seat ${toMove} is to move although the game is over`;
  if (legalMoves(position).length > 0) return undefined;
  return freeMoveMade
    ? `seat ${toMove} is to move but has made the free move and has no forced move`
    : `seat ${toMove} is to move but has no legal move`;
}
