// Successive halving: every move gets a few playouts, the worse half is dropped, and the rest get more.
import type { Means } from "../bot.ts";
import { Random } from "../random.ts";
import type { Board } from "./board.ts";
import { glance, stepOf } from "./glance.ts";
import { Playouts } from "./playout.ts";

/**
 * Maps a margin to a reward from -1 to 1. A margin says more than a win or loss, but its first points matter
 * most.
 */
const worthOf = (margin: number): number => margin / (Math.abs(margin) + 5);

/**
 * Playouts make every forced move with the real hands, so their results reflect chains, blocks and loop
 * threats.
 */
export function bestByPlayouts(board: Board, moves: readonly number[], { random, budget }: Means): number {
  const seat = board.mover;
  const luck = new Random(0);
  const playouts = new Playouts(board, luck);
  // The heuristic score counts as one playout, so it matters only in the first rounds.
  const impression = (move: number): number =>
    Math.max(-1, Math.min(1, glance(board, move) / stepOf(board) / 2));
  let field = moves.map((move) => ({ move, total: impression(move) }));
  const rounds = Math.ceil(Math.log2(field.length));
  for (let round = 1; round <= rounds; round++) {
    while (budget.used < round / rounds) {
      // Every move is played out with the same draws and random numbers, so that luck cancels out between them.
      const seed = random.bits();
      board.shuffle(random);
      for (const entry of field) {
        luck.reset(seed);
        board.play(entry.move);
        playouts.finishSensibly();
        entry.total += worthOf(board.finalMargin(seat));
        budget.spent += board.depth;
        board.takeAllBack();
      }
    }
    field = field.toSorted((a, b) => b.total - a.total).slice(0, Math.ceil(field.length / 2));
  }
  return field[0]!.move;
}
