// The node budgets of a review by playouts. A node is one tile laid on the search's own board.
import { MCTS_MAX_BAG } from "../../../bots/tantrix/mcts.ts";
import { bagSize, type TantrixPosition } from "../../../tantrix/position.ts";
import { TILES } from "../../../tantrix/tiles.ts";
import type { SimulationPlan } from "./simulate.ts";

export const NODES = {
  /** For one position in the quick first pass. */
  quickChances: 6000,
  /** For finding the move that is compared with the played one. */
  candidate: 140_000,
  /** For one simulation of a move. */
  simulate: 50_000,
  /** For the simulation of an early draw, and for all the simulations of a late one. */
  earlyDraw: 70_000,
  lateDraw: 120_000,
  /** For a move that is judged by itself. */
  estimate: 300_000,
};

/** The fraction of a simulation's games that build its search tree. */
const TRAINING_SHARE = 0.7;

/**
 * Whether to use tree search. Late in the game a single reply can decide, and plain playouts assume that it
 * is missed.
 */
export const isLate = (position: TantrixPosition): boolean => bagSize(position) <= MCTS_MAX_BAG;

/** A game counts as at least this many nodes, because very short games take longer than their nodes suggest. */
const SHORTEST_GAME = 12;

export function planFor(
  position: TantrixPosition,
  nodes: number,
  withTree = isLate(position),
): SimulationPlan {
  const all = nodes / Math.max(SHORTEST_GAME, TILES.length - position.board.length);
  const trainingGames = withTree ? Math.ceil(TRAINING_SHARE * all) : 0;
  return { trainingGames, games: Math.max(1, Math.round(all - trainingGames)) };
}
