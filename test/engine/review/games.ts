import { think } from "../../../engine/bots/think.ts";
import { timelineOf } from "../../../engine/match/timeline.ts";
import { reviewOf } from "../../../engine/review/review.ts";

export function gameOf(match) {
  const { positions, moves } = timelineOf(match);
  return { positions, moves: moves.map(({ event: { move, chance } }) => ({ move, chance })) };
}

export const makeMove = (table, move) =>
  table.send(table.mover, { type: "move", move, after: table.match.seq });

/** Lets the computer make the next moves at a table. */
export function playOn(table, level, moves = Infinity) {
  for (let made = 0; made < moves && table.position.toMove !== null; made++)
    makeMove(table, think({ position: table.position, level, seed: table.match.seq }).move);
  return table;
}

export function finalReview(game, options) {
  let last;
  for (const review of reviewOf(game, options)) last = review;
  return last;
}
