// Hex on nine cells. Black wins by joining the top row to the bottom row, and White by joining left to right.
import * as z from "zod/mini";
import { range } from "../lists.ts";
import { parseInput } from "../protocol/parse.ts";
import { ok } from "../result.ts";
import { rankSeats, type Rules } from "../rules.ts";

export const SIZE = 3;
export const CELLS = range(SIZE * SIZE);
export const rowOf = (cell: number): number => Math.floor(cell / SIZE);
export const columnOf = (cell: number): number => cell % SIZE;
export const cellName = (cell: number): string => `${"abc"[columnOf(cell)]}${rowOf(cell) + 1}`;

const Seat = z.nullable(z.literal([0, 1]));

const MiniHexPosition = z.object({
  game: z.literal("mini-hex"),
  toMove: Seat,
  winner: Seat,
  colours: z.array(z.string()).check(z.length(2)),
  /** By cell, the seat whose stone is on it. */
  stones: z.array(Seat).check(z.length(CELLS.length)),
});
export type MiniHexPosition = z.infer<typeof MiniHexPosition>;

const other = (seat: number): 0 | 1 => (seat === 0 ? 1 : 0);

function areNeighbours(a: number, b: number): boolean {
  const [rows, columns] = [rowOf(a) - rowOf(b), columnOf(a) - columnOf(b)];
  return Math.max(Math.abs(rows), Math.abs(columns), Math.abs(rows + columns)) === 1;
}

function joinsSides(cells: readonly number[], colour: string | undefined): boolean {
  const distance = colour === "black" ? rowOf : columnOf;
  const reached = new Set(cells.filter((cell) => distance(cell) === 0));
  for (const from of reached) for (const cell of cells) if (areNeighbours(from, cell)) reached.add(cell);
  return [...reached].some((cell) => distance(cell) === SIZE - 1);
}

function play(position: MiniHexPosition, cell: number): MiniHexPosition {
  const seat = position.toMove ?? 0;
  const stones = position.stones.with(cell, seat);
  const own = CELLS.filter((each) => stones[each] === seat);
  return joinsSides(own, position.colours[seat])
    ? { ...position, stones, toMove: null, winner: seat }
    : { ...position, stones, toMove: other(seat) };
}

/** A move is the number of a cell, and the game has no options. */
export const miniHex: Rules<MiniHexPosition, number, object> = {
  game: "mini-hex",
  title: "Mini Hex",
  version: 1,
  colours: ["black", "white"],
  playerCounts: [2],
  readOptions: (input) => parseInput(z.strictObject({}), input ?? {}, ["options"]),
  readPosition: (input) => parseInput(MiniHexPosition, input),

  parseMove: (text) => CELLS.find((cell) => cellName(cell) === text),
  formatMove: cellName,
  recordFormat: {
    move: /[a-c][1-3]/,
    normaliseMove: (move) => move.toLowerCase(),
    write: () => [],
    read: (_headers, _sides, first, isFirstFixed) =>
      ok({ options: {}, deal: isFirstFixed ? [] : [first ?? 0] }),
  },

  start: (colours, _options, pick, firstSeat) => ({
    game: "mini-hex",
    toMove: (firstSeat ?? pick([0, 1])) === 0 ? 0 : 1,
    winner: null,
    colours: [...colours],
    stones: CELLS.map(() => null),
  }),
  legalMoves: ({ toMove, stones }) => (toMove === null ? [] : CELLS.filter((cell) => stones[cell] === null)),
  check: ({ stones }, cell) =>
    stones[cell] === null ? undefined : { code: "cell-taken", message: "That cell is taken." },
  outcomes: () => [],
  play,
  turnGoesOn: () => false,

  seatsInPlay: () => [0, 1],
  leave: (position, seat) => ({ ...position, toMove: null, winner: other(seat) }),
  stop: (position) => ({ ...position, toMove: null }),
  scores: ({ winner }) => [0, 1].map((seat) => Number(seat === winner)),
  places: ({ winner }) => rankSeats([0, 1], (seat) => Number(seat === winner)),
};
