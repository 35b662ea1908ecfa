// Finished games between two level 5 bots, in each of which one move was replaced by a very bad one.
import { findRules, GAMES } from "../../engine/games.ts";
import type { GameEvent } from "../../engine/match/events.ts";
import { TestGame } from "./random-games.ts";

/** The seed gives the draws and rolls for which the moves were chosen. */
const BLUNDER_GAMES = {
  tantrix: {
    seed: 3,
    blunder: 27,
    moves: `34@0,0/1 22@0,-1/0 42@0,1/1 11@-1,-1/5 27@-1,0/0 8@-1,1/2 55@1,-2/0 47@1,-1/1 39@1,0/5 23@0,-2/4
      12@-2,2/2 53@-1,2/3 43@-2,1/3 14@2,-3/1 49@1,-3/2 7@2,-2/2 33@2,-1/5 38@3,-1/0 4@2,0/4 17@1,-4/3
      35@3,-2/4 20@0,-3/4 28@2,-4/5 46@-2,0/0 26@3,-3/5 32@-1,-2/4 24@4,-1/4 45@4,-2/1 30@-2,-1/3 10@4,-3/0
      52@1,-5/3 40@2,-5/1 9@0,-4/2 31@-3,3/3 18@1,1/5 5@3,0/0 15@-3,2/1 3@2,1/4 54@-3,1/1 13@-2,3/4
      16@-3,0/1 25@0,2/5 51@3,1/3 19@4,0/4 37@3,-4/5 41@5,0/2 21@4,1/5 36@5,-1/4 29@3,-5/0 2@4,-5/0
      48@5,-2/1 44@-4,1/2 50@5,-3/3 6@4,-6/1 56@6,0/2 1@5,-7/3`,
  },
  hextri: {
    seed: 2,
    blunder: 21,
    moves: `L@H13 L@H2 @T39/H13 @T2/H2 +H13 +H2 +H13 +H2 +H13 @T22/H2
      @T3/H13 +H2 T3-H3/H13 T22-H8/H2 +H13 +H2 @T1/H13 T2-H2/H2 +H13 +H2
      LH13-T29-H8/H13 LH2-T10-H3/H2 @T28/H2 +H2 +H2 +H2 H8xb3/H2 +H2 +H2 +H2
      H8xb3/H2`,
  },
};

/** `blunder` is the number of the move, from 1. */
export function gameWithBlunder(game: keyof typeof BLUNDER_GAMES): {
  events: GameEvent[];
  secret: string;
  blunder: number;
} {
  const { seed, blunder, moves } = BLUNDER_GAMES[game];
  const table = new TestGame({ rules: findRules(GAMES, game).value, seed });
  for (const move of moves.split(/\s+/)) {
    const result = table.send(table.mover, { type: "move", move, after: table.match.seq });
    if (!result.ok) throw new Error(`${move}: ${result.error.message}`);
  }
  return { events: table.events, secret: table.secret, blunder };
}
