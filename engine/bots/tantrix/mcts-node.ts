// The nodes of the Monte Carlo search tree, and the selection of the next node to visit.
import type { SearchBoard } from "./board.ts";
import { heuristicScore } from "./heuristic.ts";
import { moveTile } from "./lookup-tables.ts";

/** The exploration constant of UCB: how much a rarely visited move is favoured. */
const EXPLORATION = 0.3;

/** Picks the node with the highest upper confidence bound (UCB). `visits` is their parent's count. */
function selectByUcb(nodes: readonly MctsNode[], visits: number): MctsNode | undefined {
  const exploration = EXPLORATION * Math.sqrt(Math.log(visits + 1));
  let best: MctsNode | undefined;
  let most = -Infinity;
  for (const node of nodes) {
    if (node.visits === 0) return node;
    const bound = node.total / node.visits + exploration / Math.sqrt(node.visits);
    if (bound > most) {
      most = bound;
      best = node;
    }
  }
  return best;
}

/** A move in the tree, with the replies that have been tried. */
export class MctsNode {
  readonly move: number;
  readonly seat: number;
  visits = 0;
  /** The sum of the results of all visits, for `seat`. */
  total = 0;
  /** The forced replies. Whether one follows, and whose it is, depends on the draws. */
  readonly forced: MctsNode[] = [];
  free: FreeMoves | undefined;

  constructor(move: number, seat: number) {
    this.move = move;
    this.seat = seat;
  }

  pickForced({ mover }: SearchBoard, moves: Int32Array): MctsNode | undefined {
    const due: MctsNode[] = [];
    for (const move of moves) {
      let node = this.forced.find((each) => each.move === move && each.seat === mover);
      if (!node) this.forced.push((node = new MctsNode(move, mover)));
      due.push(node);
    }
    return selectByUcb(due, this.visits);
  }
}

/**
 * A node's free replies. There are hundreds, so they are added one at a time, best heuristic score first
 * (progressive widening).
 */
export class FreeMoves {
  readonly seat: number;
  readonly tried: MctsNode[] = [];
  readonly #moves: Int32Array;
  /** The heuristic score of each move, or -Infinity once the move has been added. */
  readonly #heuristicScores: Float32Array;

  constructor(board: SearchBoard, moves: Int32Array) {
    this.seat = board.mover;
    this.#moves = moves.slice();
    this.#heuristicScores = new Float32Array(moves.length);
    for (let index = 0; index < moves.length; index++)
      this.#heuristicScores[index] = heuristicScore(board, moves[index]!);
  }

  /** Adds a new move while fewer than `width` have been tried. Otherwise selects by UCB. */
  pick(board: SearchBoard, width: number, visits: number): MctsNode | undefined {
    const expanded =
      this.tried.length < Math.min(width, this.#moves.length) ? this.#expand(board) : undefined;
    if (expanded) return expanded;
    const held = this.tried.filter(({ move }) => board.moverHolds(moveTile(move)));
    return selectByUcb(held, visits);
  }

  #expand(board: SearchBoard): MctsNode | undefined {
    let best = -1;
    let most = -Infinity;
    for (let index = 0; index < this.#moves.length; index++) {
      if (this.#heuristicScores[index]! <= most || !board.moverHolds(moveTile(this.#moves[index]!))) continue;
      most = this.#heuristicScores[index]!;
      best = index;
    }
    if (best < 0) return undefined;
    this.#heuristicScores[best] = -Infinity;
    const node = new MctsNode(this.#moves[best]!, this.seat);
    this.tried.push(node);
    return node;
  }
}
