// A node of the networks' search tree. It stands for the tiles that have been laid, whichever were drawn, so
// only some of its children are playable in any one simulation.
import type { SearchBoard } from "../board.ts";
import { moveTile } from "../lookup-tables.ts";

export const TUNE = {
  c: 0.35,
  rootC: 0.7,
  fpu: 0.03,
  expand: 2,
  prune: 4.5,
  temp: 1,
  rootTemp: 1.5,
  margin: 0.25,
  varScale: 1,
  leafPolicy: 0,
  late: 0,
};

export class SearchNode {
  readonly move: number;
  readonly seat: number;
  /** The policy's weight for the move. Only its ratio to that of other playable moves matters. */
  readonly prior: number;
  visits = 0;
  /** The sum of the simulations' utilities, for `seat`. */
  total = 0;
  /** Whether a forced move follows, and whose it is, depends on the draws. */
  forced: SearchNode[] | undefined = undefined;
  free: FreeReplies | undefined = undefined;

  constructor(move: number, seat: number, prior: number) {
    this.move = move;
    this.seat = seat;
    this.prior = prior;
  }

  /** The mean utility, from 0 to 1. */
  get value(): number {
    return this.total / this.visits;
  }
}

/** The free moves after a node. A tile's moves are added when the mover first holds it there. */
export class FreeReplies {
  readonly seat: number;
  readonly nodes: SearchNode[] = [];
  bestLogit = -Infinity;
  /** The set of tiles whose moves have been added, in two words. */
  low = 0;
  high = 0;

  constructor(seat: number) {
    this.seat = seat;
  }

  /** Writes the nodes whose tile the mover holds into `into`, and returns their count. */
  playable(board: SearchBoard, into: SearchNode[]): number {
    let count = 0;
    for (const node of this.nodes) if (board.moverHolds(moveTile(node.move))) into[count++] = node;
    return count;
  }
}

/**
 * PUCT: picks the node with the best value, plus a bonus that grows with its prior and falls with its visits.
 * A node without visits is assumed to be a little worse than the visited ones, or else to have `fallback`.
 */
export function selectByPuct(nodes: readonly SearchNode[], count: number, exploration: number): SearchNode {
  let visits = 0;
  let total = 0;
  let priors = 0;
  for (let index = 0; index < count; index++) {
    const node = nodes[index]!;
    visits += node.visits;
    total += node.total;
    priors += node.prior;
  }
  const mean = (total + 0.005) / (visits + 0.01);
  // Values lie closer together when the game is nearly decided.
  const spread = 1 - TUNE.varScale * (1 - 2 * Math.sqrt(mean * (1 - mean)));
  const bonus = (spread * exploration * Math.sqrt(visits + 1)) / priors;
  const unvisited = mean - spread * TUNE.fpu;
  let best = nodes[0]!;
  let most = -Infinity;
  for (let index = 0; index < count; index++) {
    const node = nodes[index]!;
    const bound = (node.visits > 0 ? node.value : unvisited) + (bonus * node.prior) / (1 + node.visits);
    if (bound > most) {
      most = bound;
      best = node;
    }
  }
  return best;
}
