import type { ReactiveControllerHost } from "lit";
import { itemAt } from "../../../engine/lists.ts";
import { memoize } from "../../../engine/memoize.ts";
import { lastPlayedNode, type GameRecord } from "../../../engine/record/record.ts";
import { mainLineEnd, nodeAt, type TreeNode } from "../../../engine/record/tree.ts";
import {
  endByForks,
  endLike,
  endOfGame,
  forksIn,
  isEnding,
  lineOf,
  type Line,
} from "../../table/records/line.ts";
import { lineInAddress, moveInAddress, putMoveInAddress } from "../../table/replay/address.ts";
import { Replay } from "../../table/replay/replay.ts";

const idsIn = memoize(({ steps }: Line) => new Set(steps.map(({ id }) => id)));

/** Where in a record's tree the viewer is: on which line, and through the replay how far along it. */
export class Cursor {
  readonly replay: Replay;
  record: GameRecord;
  /** The game itself, and the line that is shown. */
  game: Line;
  line: Line;
  #chosen: number | undefined;
  readonly #page = location.pathname;

  constructor(host: ReactiveControllerHost, record: GameRecord) {
    this.replay = new Replay(host, moveInAddress());
    this.record = record;
    this.game = lineOf(record, lastPlayedNode(record).id);
    const isNamed = lineInAddress() !== "" || moveInAddress() !== undefined;
    this.line = isNamed ? lineOf(record, endByForks(record, lineInAddress())) : this.game;
    this.replay.follow(this.line.timeline);
  }

  /** The step whose position is shown. Someone who left after a move is gone, unless that move itself was chosen. */
  get standing(): TreeNode {
    const chosen = this.#chosenHere;
    return chosen && !isEnding(chosen) ? chosen : itemAt(this.line.stops, this.replay.at).standing;
  }

  /** The step that is marked and would be changed: the last move, unless another was chosen. */
  get step(): TreeNode {
    return this.#chosenHere ?? itemAt(this.line.stops, this.replay.at).move;
  }

  /** What ended the line, if that came straight after the position shown. */
  get ending(): TreeNode | undefined {
    const last = itemAt(this.line.steps, -1);
    return isEnding(last) && last.parent === this.standing.id ? last : undefined;
  }

  get isInGame(): boolean {
    return this.hasInGame(this.standing);
  }

  /** The move of the game that is shown, or after which the shown variation leaves it. */
  get atInGame(): number {
    return Math.min(this.replay.at, this.line.steps.findLast((step) => this.hasInGame(step))?.moves ?? 0);
  }

  get forks(): string {
    return forksIn(this.record, this.line.steps);
  }

  hasInGame({ id }: TreeNode): boolean {
    return idsIn(this.game).has(id);
  }

  goTo(id: number): void {
    const step = nodeAt(this.record.tree, id);
    this.#chosen = id;
    if (!this.line.steps.includes(step)) this.#follow(mainLineEnd(this.record.tree, id));
    this.replay.go(step.moves);
  }

  goInGame(move: number): void {
    this.#chosen = undefined;
    this.#follow(endOfGame(this.record));
    this.replay.go(move);
  }

  /** Takes in a changed record, and goes to one of its steps or else stays as near as it can to where it was. */
  take(record: GameRecord, id?: number): void {
    const { at } = this.replay;
    this.record = record;
    this.game = lineOf(record, lastPlayedNode(record).id);
    this.#chosen = id;
    this.#follow(id === undefined ? endLike(record.tree, this.line.steps) : mainLineEnd(record.tree, id));
    this.replay.go(id === undefined ? at : nodeAt(record.tree, id).moves);
  }

  /** Before each paint. Whoever has stepped back out of a variation goes on along the main line. */
  settle(): void {
    const [end, onwards] = [
      itemAt(this.line.steps, -1).id,
      mainLineEnd(this.record.tree, (this.#chosenHere ?? this.standing).id),
    ];
    if (end !== onwards && this.forks !== "") this.#follow(onwards);
    // The study may be painted once more after it has led to another page.
    if (location.pathname !== this.#page) return;
    putMoveInAddress(
      this.replay.isSteered || this.line !== this.game ? this.replay.at : undefined,
      this.forks,
    );
  }

  get #chosenHere(): TreeNode | undefined {
    return this.line.steps.find(({ id, moves }) => id === this.#chosen && moves === this.replay.at);
  }

  #follow(end: number): void {
    this.line = end === itemAt(this.game.steps, -1).id ? this.game : lineOf(this.record, end);
    this.replay.follow(this.line.timeline);
  }
}
