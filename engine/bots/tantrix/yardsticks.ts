// Simple reference players, against which the levels are measured.
import { legalMoves } from "../../tantrix/moves.ts";
import { seatsInPlay, type Placement, type TantrixPosition } from "../../tantrix/position.ts";
import { scores } from "../../tantrix/scoring.ts";
import { bestOf, type Means } from "../bot.ts";
import { Board, encode } from "./board.ts";
import { Playouts } from "./playout.ts";

/**
 * Maximises the mover's score minus the best other score after one tile. It uses the rules, not the search's
 * board.
 */
export function greedy(position: TantrixPosition, { random }: Means): Placement {
  const [seat, ...others] = seatsInPlay(position, position.toMove!);
  return bestOf(legalMoves(position), (move) => {
    const after = scores({ ...position, board: [...position.board, move] });
    return after[seat!]! - Math.max(...others.map((other) => after[other]!)) + random.fraction() / 2;
  });
}

/**
 * Flat Monte Carlo: plays the same number of random playouts for each move, each with its own shuffle, and
 * takes the move that wins most.
 */
export function monteCarlo(position: TantrixPosition, { random, budget }: Means): Placement {
  const board = new Board(position);
  const playouts = new Playouts(board, random);
  const field = legalMoves(position).map((move) => ({ move, wins: random.fraction() / 2 }));
  while (field.length > 1 && !budget.isSpent) {
    for (const entry of field) {
      board.shuffle(random);
      board.play(encode(entry.move));
      playouts.finishAtRandom();
      entry.wins += Math.sign(board.finalMargin(position.toMove!));
      budget.spent += board.depth;
      board.takeAllBack();
    }
  }
  return bestOf(field, ({ wins }) => wins).move;
}
