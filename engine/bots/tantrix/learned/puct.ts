import type { SearchNode } from "./search-node.ts";

/** How much a selection favours the moves that have had few visits. */
export interface Exploration {
  /** The weight of PUCT's bonus, which is in proportion to a move's prior. */
  readonly byPrior: number;
  /** The weight of UCB's bonus. It gives a move with a low prior another try after an unlucky draw. */
  readonly byVisits: number;
}

/** A move without visits is assumed to be this much worse than the mean of the others. */
const FIRST_PLAY_REDUCTION = 0.03;

/** Picks the one of the first `count` nodes whose value plus bonus is greatest. */
export function selectByPuct<Node extends SearchNode>(
  nodes: readonly Node[],
  count: number,
  { byPrior, byVisits }: Exploration,
): Node {
  let visits = 0;
  let total = 0;
  let priors = 0;
  for (let index = 0; index < count; index++) {
    const node = nodes[index]!;
    visits += node.visits;
    total += node.total;
    priors += node.prior;
  }
  // Without visits, this is one half.
  const mean = (total + 0.005) / (visits + 0.01);
  // Values lie closer together when the game is nearly decided, so all bonuses shrink.
  const spread = 2 * Math.sqrt(mean * (1 - mean));
  const priorBonus = (spread * byPrior * Math.sqrt(visits + 1)) / priors;
  const visitsBonus = spread * byVisits;
  const unvisited = mean - spread * FIRST_PLAY_REDUCTION;
  let best = nodes[0]!;
  let most = -Infinity;
  for (let index = 0; index < count; index++) {
    const node = nodes[index]!;
    const value = node.visits > 0 ? node.value + visitsBonus / Math.sqrt(node.visits) : unvisited;
    const bound = value + (priorBonus * node.prior) / (1 + node.visits);
    if (bound > most) {
      most = bound;
      best = node;
    }
  }
  return best;
}
