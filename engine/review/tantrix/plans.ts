// How a review of Tantrix spends its nodes. A node is one tile laid on the search's own board.
import { LATE_BAG } from "../../bots/tantrix/tree.ts";
import { bagSize, type TantrixPosition } from "../../tantrix/position.ts";
import { TILES } from "../../tantrix/tiles.ts";
import type { Plan } from "./trial.ts";

export const NODES = {
  /** For a position's place in the first curve. */
  glance: 6000,
  /** To find the move that is held against the played one. */
  candidate: 140_000,
  /** For one trial of a move. */
  trial: 50_000,
  /** For the trial of an early draw, and for all those of a late one. */
  earlyDraw: 70_000,
  lateDraw: 120_000,
  /** To prove who wins one position, to go on to its margin, and for all proofs of a game. */
  result: 1_500_000,
  margin: 800_000,
  proofs: 4_000_000,
};

/** Of a tree's games, the share that grows it. */
const LESSONS = 0.7;

/** From here on one answer can decide, and playouts alone would count on its being overlooked. */
export const isLate = (position: TantrixPosition): boolean => bagSize(position) <= LATE_BAG;

/** The last few tiles make short games, which take longer than their nodes say. */
const SHORTEST_GAME = 12;

export function planFor(position: TantrixPosition, nodes: number, withTree = isLate(position)): Plan {
  const all = nodes / Math.max(SHORTEST_GAME, TILES.length - position.board.length);
  const lessons = withTree ? Math.ceil(LESSONS * all) : 0;
  return { lessons, games: Math.max(1, Math.round(all - lessons)) };
}
