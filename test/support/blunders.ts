// Finished games between two level 5 bots, in each of which one move was replaced by a very bad one.
import { findRules, GAMES } from "../../engine/games.ts";
import type { GameEvent } from "../../engine/match/events.ts";
import { TestGame } from "./random-games.ts";

/** The seed gives the draws and rolls for which the moves were chosen. */
const BLUNDER_GAMES = {
  tantrix: {
    seed: 3,
    blunder: 43,
    moves: `34@0,0/3 53@-1,0/2 14@1,-1/4 12@0,-1/5 4@2,-2/2 8@1,-2/4 50@-2,0/0 55@0,1/2 49@-1,-1/5 11@0,-2/3
      41@-1,1/2 39@3,-3/4 26@2,-3/1 48@1,0/5 43@2,-1/1 38@1,-3/1 23@0,2/2 10@-1,2/0 45@3,-2/0 20@-2,1/1
      42@-2,2/2 36@1,-4/1 27@2,-4/1 28@3,-4/3 22@0,-3/3 17@-1,-2/3 2@-2,-1/1 24@-3,-1/4 32@-2,-2/3 31@-3,0/0
      46@-3,1/3 40@-3,2/5 16@-4,3/4 33@-4,2/1 18@-4,1/3 47@-3,3/1 13@-2,3/1 21@-4,0/2 54@-5,0/1 9@-4,-1/5
      51@-5,1/3 19@-3,-2/5 7@-6,0/0 6@-6,1/3 29@1,1/1 44@-5,2/4 52@-5,3/4 35@-6,2/1 15@-4,4/5 1@-5,4/0
      56@-6,3/5 5@-6,4/4 25@-4,5/1 3@-5,5/0 30@4,-4/5 37@4,-3/1`,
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
