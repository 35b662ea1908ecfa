// What the tree search remembers of each move, and how it picks the next one to try.
import type { Board } from "./board.ts";
import { glance } from "./glance.ts";
import { tileIn } from "./tables.ts";

/** How much a move is favoured for having been tried little. */
const CURIOSITY = 0.3;

/** The upper confidence bound, among moves that have had `games` in all. */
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

/** A move in the tree, with the moves that have followed it. */
export class Branch {
  readonly move: number;
  readonly seat: number;
  games = 0;
  /** What those games were worth to `seat`. */
  total = 0;
  /** Whether a forced move follows, and whose it is, depends on the draws. */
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

/** There are hundreds, so they are let in one by one, the best at a glance first. */
export class FreeMoves {
  readonly seat: number;
  readonly tried: Branch[] = [];
  readonly #moves: Int32Array;
  /** By move, and -Infinity once it is tried. */
  readonly #glances: Float32Array;

  constructor(board: Board, moves: Int32Array) {
    this.seat = board.mover;
    this.#moves = moves.slice();
    this.#glances = new Float32Array(moves.length);
    for (let index = 0; index < moves.length; index++) this.#glances[index] = glance(board, moves[index]!);
  }

  /** A new move while fewer than `width` are tried, and else the most promising. */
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
