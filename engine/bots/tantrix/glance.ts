// A quick score for a move, without any search.
import type { Board } from "./board.ts";

/** A best line can be expected to grow by about this much for each tile in the bag. */
const GROWTH = 0.3;

/** An opponent's gain counts only this much, because extending a line also uses up one of its ends. */
const ENVY = 0.3;

/** The gain for the mover's lines, minus the weighted gain for the other players' lines. */
export function glance({ lines, seats, mover, bagSize }: Board, move: number): number {
  let worth = 0;
  for (let index = 0; index < seats.length; index++) {
    const seat = seats[index]!;
    const gain = lines.gain(move, seat, lines.scores[seat]! + bagSize * GROWTH);
    worth += seat === mover ? gain : (-ENVY * gain) / (seats.length - 1);
  }
  return worth;
}

/** The approximate heuristic score of adding one tile to the longest line. */
export const stepOf = ({ lines }: Board): number => 2 * Math.max(...lines.scores) + 4;
