// What a player sees in a move without looking ahead.
import type { Board } from "./board.ts";

/** Each tile in the bag adds about this much to what a best line may yet grow to. */
const GROWTH = 0.3;

/** Helping another's line is less bad than it looks: it also uses up one of that line's ends. */
const ENVY = 0.3;

/** What a move does for the mover's lines, less what it does for the others'. */
export function glance({ lines, seats, mover, bagSize }: Board, move: number): number {
  let worth = 0;
  for (let index = 0; index < seats.length; index++) {
    const seat = seats[index]!;
    const gain = lines.gain(move, seat, lines.scores[seat]! + bagSize * GROWTH);
    worth += seat === mover ? gain : (-ENVY * gain) / (seats.length - 1);
  }
  return worth;
}

/** About what one more tile on the longest line is worth at a glance. */
export const stepOf = ({ lines }: Board): number => 2 * Math.max(...lines.scores) + 4;
