// A quick score for a move, without any search.
import type { SearchBoard } from "./board.ts";

/** A best line can be expected to grow by about this much for each tile in the bag. */
const GROWTH_PER_TILE = 0.3;

/** An opponent's gain counts only this much, because extending a line also uses up one of its ends. */
const OPPONENT_WEIGHT = 0.3;

/** The gain for the mover's lines, minus the weighted gain for the other players' lines. */
export function heuristicScore({ lines, seats, mover, bagSize }: SearchBoard, move: number): number {
  let score = 0;
  for (let index = 0; index < seats.length; index++) {
    const seat = seats[index]!;
    const gain = lines.gain(move, seat, lines.scores[seat]! + bagSize * GROWTH_PER_TILE);
    score += seat === mover ? gain : (-OPPONENT_WEIGHT * gain) / (seats.length - 1);
  }
  return score;
}

/** The approximate heuristic score of adding one tile to the longest line. */
export const heuristicUnit = ({ lines }: SearchBoard): number => 2 * Math.max(...lines.scores) + 4;
