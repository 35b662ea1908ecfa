// Monte Carlo tree search (MCTS), for the late game. There a single move can decide the result, and plain
// playouts assume that the opponents miss it. In the tree, every player learns their best replies.
import { bestOf, type Means } from "../bot.ts";
import type { Random } from "../random.ts";
import { MOST_MOVES, type Board } from "./board.ts";
import { Branch, FreeMoves } from "./branches.ts";
import { glance } from "./glance.ts";
import { Playouts } from "./playout.ts";
import { tileIn } from "./tables.ts";

/** With more tiles than this in the bag, MCTS is no better than plain playouts. */
export const LATE_BAG = 16;

/** Maps a margin to a reward from -1 to 1. This late, winning matters much more than the size of the win. */
const worthOf = (margin: number): number => margin / (Math.abs(margin) + 2);

/** A node is expanded after this many visits. */
const RIPE = 6;

/** Lists of free moves take most of the memory, so a long search stops creating them at this count. */
const MOST_LISTS = 20_000;

/** The root tries this many times more moves than other nodes do. */
const ROOT_WIDTH = 3;

export class Tree {
  readonly root = new Branch(0, 0);
  readonly #board: Board;
  readonly #playouts: Playouts;
  readonly #list = new Int32Array(MOST_MOVES);
  #lists = 0;

  constructor(board: Board, random: Random) {
    this.#board = board;
    this.#playouts = new Playouts(board, random);
  }

  /** One MCTS iteration: descends the tree, finishes the game with a playout, and backs the result up. */
  playGame(): void {
    const board = this.#board;
    const path: Branch[] = [];
    for (let next = this.#after(this.root); next; next = next.games < RIPE ? undefined : this.#after(next)) {
      board.play(next.move);
      path.push(next);
    }
    this.#playouts.finishSensibly();
    this.root.games++;
    for (const branch of path) {
      branch.games++;
      branch.total += worthOf(board.finalMargin(branch.seat));
    }
  }

  /**
   * Plays one game along the most visited moves, without updating the tree. No exploratory move affects its
   * result.
   */
  playBestGame(): void {
    for (let next = this.#bestAfter(this.root); next; next = this.#bestAfter(next))
      this.#board.play(next.move);
    this.#playouts.finishSensibly();
  }

  #bestAfter({ forced, free }: Branch): Branch | undefined {
    const board = this.#board;
    const due = this.#list.subarray(0, board.forcedMoves(this.#list));
    const isOpen = ({ move, seat }: Branch): boolean =>
      seat === board.mover && (due.length > 0 ? due.includes(move) : board.moverHolds(tileIn(move)));
    let best: Branch | undefined;
    for (const branch of due.length > 0 ? forced : (free?.tried ?? [])) {
      if (branch.games >= (best?.games ?? RIPE) && isOpen(branch)) best = branch;
    }
    return best;
  }

  /** One tree serves all shuffles of the bag, so only the moves that the current hands allow can be selected. */
  #after(branch: Branch): Branch | undefined {
    const board = this.#board;
    const list = this.#list;
    const count = board.forcedMoves(list);
    if (count > 0) return branch.pickForced(board, list.subarray(0, count));

    // Listing the moves also skips a player who has none.
    if (branch.free?.seat !== board.mover) {
      const moves = list.subarray(0, board.legalMoves(list));
      if (!branch.free && this.#lists++ < MOST_LISTS) branch.free = new FreeMoves(board, moves);
      if (branch.free?.seat !== board.mover) return undefined;
    }
    const width = (branch === this.root ? ROOT_WIDTH : 1) * Math.sqrt(branch.games + 1);
    return branch.free.pick(board, width, branch.games);
  }
}

/** Returns the most visited move. */
export function bestByTree(board: Board, moves: readonly number[], { random, budget }: Means): number {
  const tree = new Tree(board, random);
  while (moves.length > 1 && !budget.isSpent) {
    board.shuffle(random);
    tree.playGame();
    budget.spent += board.depth;
    board.takeAllBack();
  }
  const tried = [...tree.root.forced, ...(tree.root.free?.tried ?? [])];
  if (tried.length === 0) return bestOf(moves, (move) => glance(board, move));
  return bestOf(tried, ({ games, total }) => games + total / (games + 1) / 2).move;
}
