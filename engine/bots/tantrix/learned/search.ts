// Monte Carlo tree search with networks, for two players. The policy decides which moves are tried, and the
// value network takes the place of a playout.
import { maxBy } from "../../bot.ts";
import type { Budget } from "../../budget.ts";
import type { Random } from "../../random.ts";
import { MAX_MOVES, type SearchBoard } from "../board.ts";
import { FIRST_HIGH_TILE, moveTile } from "../lookup-tables.ts";
import { DrawOrders } from "./draw-orders.ts";
import type { Evaluator } from "./evaluator.ts";
import { FreeReplies, SearchNode, selectByPuct, TUNE } from "./search-node.ts";

/** The networks' work is charged to the budget as the nodes of a playout that take as long. */
const NODES_PER_EVALUATION = 8;
const NODES_PER_LOGIT = 0.5;

export const utilityOf = ({ chance, margin }: Pick<Evaluator, "chance" | "margin">): number =>
  chance + TUNE.margin * (margin - chance);

/** A move of the root, with the sums of what the evaluator found for seat 0. */
export class RootNode extends SearchNode {
  chances = 0;
  margins = 0;
}

const LIST = new Int32Array(MAX_MOVES);
const LOGITS = new Float64Array(MAX_MOVES);

export class NetworkSearch {
  readonly moves: readonly RootNode[];
  readonly #board: SearchBoard;
  readonly #evaluator: Evaluator;
  readonly #orders: DrawOrders;
  readonly #path: SearchNode[] = [];
  readonly #playable: SearchNode[] = [];
  #spent = 0;

  /** The game must not be over. */
  constructor(evaluator: Evaluator, random: Random) {
    const board = (this.#board = evaluator.analysis.board);
    this.#evaluator = evaluator;
    this.#orders = new DrawOrders(board, random);
    const moves = [...LIST.subarray(0, board.legalMoves(LIST))];
    evaluator.preparePolicy();
    this.moves = moves.map(
      (move) => new RootNode(move, board.mover, Math.exp(evaluator.logitOf(move) / TUNE.rootTemp)),
    );
  }

  /** Runs at least one simulation, and returns the most visited move. */
  run(budget: Budget): RootNode {
    const { moves } = this;
    do {
      const node = selectByPuct(moves, moves.length, TUNE.rootC) as RootNode;
      const times = 1 + (node.visits >> 5);
      for (let time = 0; time < Math.min(times, 16); time++) budget.spent += this.simulate(node);
    } while (!budget.isSpent);
    return maxBy(moves, ({ visits, total }) => visits + total / (visits + 1));
  }

  /** Descends the tree from this move, evaluates the leaf, and backs the result up. Returns the nodes spent. */
  simulate(first: RootNode): number {
    const board = this.#board;
    const evaluator = this.#evaluator;
    const path = this.#path;
    const start = board.depth;
    this.#spent = NODES_PER_EVALUATION;
    this.#orders.arrangeBag(first.visits);
    let length = 0;
    for (let node: SearchNode | undefined = first; node; node = this.#selectChild(node)) {
      board.play(node.move);
      path[length++] = node;
    }
    evaluator.evaluate();
    const utility = utilityOf(evaluator);
    for (let index = 0; index < length; index++) {
      const node = path[index]!;
      node.visits++;
      node.total += node.seat === 0 ? utility : 1 - utility;
    }
    first.chances += evaluator.chance;
    first.margins += evaluator.margin;
    const laid = board.depth - start;
    while (board.depth > start) board.undo();
    return this.#spent + 2 * laid;
  }

  /** Returns `undefined` at a leaf. */
  #selectChild(node: SearchNode): SearchNode | undefined {
    const board = this.#board;
    const forced = board.forcedMoves(LIST);
    if (forced > 0) return node.visits > 0 ? this.#selectForced(node, forced) : undefined;
    if (node.visits < TUNE.expand) return undefined;
    const { hands, mover } = board;
    const { free } = node;
    if (free?.seat !== mover || (hands[mover * 2]! & ~free.low) | (hands[mover * 2 + 1]! & ~free.high)) {
      // Listing the moves also skips a player who has none.
      const count = board.legalMoves(LIST);
      if (count === 0) return undefined;
      if (board.grid.isForced(LIST[0]! & 4095)) return this.#selectForced(node, count);
      node.free ??= new FreeReplies(board.mover);
      if (node.free.seat !== board.mover) return undefined;
      this.#expand(node.free, count);
    }
    const count = node.free!.playable(board, this.#playable);
    return count > 0 ? selectByPuct(this.#playable, count, TUNE.c) : undefined;
  }

  /** Chooses among the first `count` moves of `LIST`. */
  #selectForced(parent: SearchNode, count: number): SearchNode {
    const { mover } = this.#board;
    const children = (parent.forced ??= []);
    const playable = this.#playable;
    let isPrepared = false;
    for (let index = 0; index < count; index++) {
      const move = LIST[index]!;
      let child = children.find((each) => each.move === move && each.seat === mover);
      if (!child) {
        if (!isPrepared) this.#evaluator.preparePolicy();
        this.#spent += isPrepared ? 0 : 3;
        isPrepared = true;
        children.push(
          (child = new SearchNode(move, mover, Math.exp(this.#evaluator.logitOf(move) / TUNE.temp))),
        );
      }
      playable[index] = child;
    }
    return count === 1 ? playable[0]! : selectByPuct(playable, count, TUNE.c);
  }

  /** Adds the likely moves of new tiles, out of the first `count` moves of `LIST`. */
  #expand(replies: FreeReplies, count: number): void {
    const { hands, mover } = this.#board;
    const low = hands[mover * 2]! & ~replies.low;
    const high = hands[mover * 2 + 1]! & ~replies.high;
    if ((low | high) === 0) return;
    replies.low |= low;
    replies.high |= high;
    this.#evaluator.preparePolicy();
    let added = 0;
    for (let index = 0; index < count; index++) {
      const move = LIST[index]!;
      const tile = moveTile(move);
      if (((tile < FIRST_HIGH_TILE ? low >> tile : high >> (tile - FIRST_HIGH_TILE)) & 1) === 0) continue;
      LIST[added] = move;
      replies.bestLogit = Math.max(replies.bestLogit, (LOGITS[added++] = this.#evaluator.logitOf(move)));
    }
    this.#spent += 3 + added * NODES_PER_LOGIT;
    for (let index = 0; index < added; index++) {
      if (LOGITS[index]! > replies.bestLogit - TUNE.prune)
        replies.nodes.push(new SearchNode(LIST[index]!, mover, Math.exp(LOGITS[index]! / TUNE.temp)));
    }
  }
}
