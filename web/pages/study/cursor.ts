import type { ReactiveController, ReactiveControllerHost } from "lit";
import { itemAt } from "../../../engine/lists.ts";
import { memoize } from "../../../engine/memoize.ts";
import { lastPlayedNode, type GameRecord } from "../../../engine/record/record.ts";
import { lineTo, mainLineEnd, matchLine, nodeAt, type TreeNode } from "../../../engine/record/tree.ts";
import { endByForks, endOfGame, forksIn, isEnding, lineOf, type Line } from "../../table/records/line.ts";
import { lineInAddress, moveInAddress, putMoveInAddress } from "../../table/replay/address.ts";
import { Replay } from "../../table/replay/replay.ts";

/** The nodes from the start to a node. Unlike an id, it still identifies that node after the study is reloaded. */
export type NodePath = readonly TreeNode[];

const idsIn = memoize(({ steps }: Line) => new Set(steps.map(({ id }) => id)));

/** The place in a record's tree that is shown. It keeps the page's address up to date. */
export class Cursor implements ReactiveController {
  /** How far along `#line` the cursor is. */
  readonly replay: Replay;
  record: GameRecord;
  /** The game as it was played. */
  game: Line;
  #line: Line;
  #chosenId: number | undefined;
  #page = location.pathname;

  constructor(host: ReactiveControllerHost, record: GameRecord) {
    this.replay = new Replay(host, moveInAddress());
    this.record = record;
    this.game = lineOf(record, lastPlayedNode(record).id);
    const isInAddress = lineInAddress() !== "" || moveInAddress() !== undefined;
    this.#line = isInAddress ? lineOf(record, endByForks(record, lineInAddress())) : this.game;
    this.replay.follow(this.#line.timeline);
    host.addController(this);
  }

  /** The node whose position is on the board. It includes any resignation after the move, unless the move was clicked. */
  get shown(): TreeNode {
    const chosen = this.#chosen;
    return chosen && !isEnding(chosen) ? chosen : itemAt(this.#line.byMove, this.replay.at).last;
  }

  /** The node that is highlighted in the tree, and that edits apply to. */
  get selected(): TreeNode {
    return this.#chosen ?? itemAt(this.#line.byMove, this.replay.at).move;
  }

  get shownPath(): NodePath {
    return lineTo(this.record.tree, this.shown.id);
  }

  get selectedPath(): NodePath {
    return lineTo(this.record.tree, this.selected.id);
  }

  /** The node that ends the game, if the cursor has reached it. */
  get finalNode(): TreeNode | undefined {
    const last = itemAt(this.#line.steps, -1);
    const isReached = (isEnding(last) ? last.parent : last.id) === this.shown.id;
    return isReached && last.position.toMove === null ? last : undefined;
  }

  /** The number of the game's move that is shown, or after which the shown variation branches off. */
  get moveInGame(): number {
    return Math.min(this.replay.at, this.#line.steps.findLast((node) => this.isInGame(node))?.moves ?? 0);
  }

  get forks(): string {
    return forksIn(this.record, this.#line.steps);
  }

  isInGame({ id }: TreeNode = this.shown): boolean {
    return idsIn(this.game).has(id);
  }

  goTo(id: number): void {
    const node = nodeAt(this.record.tree, id);
    this.#chosenId = id;
    if (!this.#line.steps.includes(node)) this.#showLine(mainLineEnd(this.record.tree, id));
    this.replay.go(node.moves);
  }

  goToGameMove(move: number): void {
    this.#chosenId = undefined;
    this.#showLine(endOfGame(this.record));
    this.replay.go(move);
  }

  /** Goes to the node with this id, or else stays as near as possible to where it was. */
  setRecord(record: GameRecord, id?: number): void {
    const [{ at }, { tree }] = [this.replay, record];
    this.record = record;
    this.game = lineOf(record, lastPlayedNode(record).id);
    this.#chosenId = id;
    this.#showLine(mainLineEnd(tree, id ?? itemAt(matchLine(tree, this.#line.steps), -1).id));
    this.replay.go(id === undefined ? at : nodeAt(tree, id).moves);
  }

  /** Gives the study another address without opening the page again. */
  pushPage(path: string): void {
    this.#page = path;
    history.pushState(null, "", path);
  }

  hostUpdate(): void {
    // After stepping back out of a variation, stepping forward follows the main line. A line that is playing goes on.
    const end = mainLineEnd(this.record.tree, (this.#chosen ?? this.shown).id);
    if (end !== itemAt(this.#line.steps, -1).id && this.forks !== "" && !this.replay.isPlaying)
      this.#showLine(end);
    // The study may render once more after a link has led to another page.
    if (location.pathname !== this.#page) return;
    putMoveInAddress(
      this.replay.hasChosenMove || this.#line !== this.game ? this.replay.at : undefined,
      this.forks,
    );
  }

  get #chosen(): TreeNode | undefined {
    return this.#line.steps.find(({ id, moves }) => id === this.#chosenId && moves === this.replay.at);
  }

  #showLine(end: number): void {
    this.#line = end === itemAt(this.game.steps, -1).id ? this.game : lineOf(this.record, end);
    this.replay.follow(this.#line.timeline);
  }
}
