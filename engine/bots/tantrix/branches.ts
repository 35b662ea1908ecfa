// The nodes of the Monte Carlo search tree, and the selection of the next node to visit.
import type { Board } from "./board.ts";
import { glance } from "./glance.ts";
import { tileIn } from "./tables.ts";

/** The exploration constant of UCB: how much a rarely visited move is favoured. */
const CURIOSITY = 0.3;

/** Picks the node with the highest upper confidence bound (UCB). `visits` is their parent's count. */
function mostPromising(branches: readonly Branch[], games: number): Branch | undefined {
  const doubt = CURIOSITY * Math.sqrt(Math.log(games + 1));
  let best: Branch | undefined;
  let most = -Infinity;
  for (const branch of branches) {
    if (branch.games === 0) return branch;
    const promise = branch.total / branch.games + doubt / Math.sqrt(branch.games);
    if (promise > most) {
      most = promise;
      best = branch;
    }
  }
  return best;
}

/** A move in the tree, with the replies that have been tried. */
export class Branch {
  readonly move: number;
  readonly seat: number;
  games = 0;
  /** The sum of the results of all visits, for `seat`. */
  total = 0;
  /** The forced replies. Whether one follows, and whose it is, depends on the draws. */
  readonly forced: Branch[] = [];
  free: FreeMoves | undefined;

  constructor(move: number, seat: number) {
    this.move = move;
    this.seat = seat;
  }

  pickForced({ mover }: Board, moves: Int32Array): Branch | undefined {
    const due: Branch[] = [];
    for (const move of moves) {
      let branch = this.forced.find((each) => each.move === move && each.seat === mover);
      if (!branch) this.forced.push((branch = new Branch(move, mover)));
      due.push(branch);
    }
    return mostPromising(due, this.games);
  }
}

/**
 * A node's free replies. There are hundreds, so they are added one at a time, best heuristic score first
 * (progressive widening).
 */
export class FreeMoves {
  readonly seat: number;
  readonly tried: Branch[] = [];
  readonly #moves: Int32Array;
  /** The heuristic score of each move, or -Infinity once the move has been added. */
  readonly #glances: Float32Array;

  constructor(board: Board, moves: Int32Array) {
    this.seat = board.mover;
    this.#moves = moves.slice();
    this.#glances = new Float32Array(moves.length);
    for (let index = 0; index < moves.length; index++) this.#glances[index] = glance(board, moves[index]!);
  }

  /** Adds a new move while fewer than `width` have been tried. Otherwise selects by UCB. */
  pick(board: Board, width: number, games: number): Branch | undefined {
    const fresh = this.tried.length < Math.min(width, this.#moves.length) ? this.#letIn(board) : undefined;
    if (fresh) return fresh;
    const held = this.tried.filter(({ move }) => board.moverHolds(tileIn(move)));
    return mostPromising(held, games);
  }

  #letIn(board: Board): Branch | undefined {
    let best = -1;
    let most = -Infinity;
    for (let index = 0; index < this.#moves.length; index++) {
      if (this.#glances[index]! <= most || !board.moverHolds(tileIn(this.#moves[index]!))) continue;
      most = this.#glances[index]!;
      best = index;
    }
    if (best < 0) return undefined;
    this.#glances[best] = -Infinity;
    const branch = new Branch(this.#moves[best]!, this.seat);
    this.tried.push(branch);
    return branch;
  }
}
