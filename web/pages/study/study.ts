import type { ReactiveController, ReactiveControllerHost } from "lit";
import { itemAt } from "../../../engine/lists.ts";
import { applyAct, type Act } from "../../../engine/record/acts.ts";
import type { GameRecord } from "../../../engine/record/record.ts";
import * as trees from "../../../engine/record/tree.ts";
import type { Refusal } from "../../../engine/result.ts";
import { studies } from "../../data/storage/studies.ts";
import { Cursor } from "./cursor.ts";
import { keepRecord, keptRecord, type Subject } from "./kept-record.ts";

/** A record that is being worked on. Every change is stored at once, and one from another tab is taken in. */
export class Study implements ReactiveController {
  readonly cursor: Cursor;
  /** What is stored cannot be read. It is left as it is, so nothing can be changed. */
  #isLocked: boolean;
  readonly #refused: (refusal: Refusal) => void;
  #subject: Subject;
  #closing: AbortController | undefined;

  constructor(host: ReactiveControllerHost, subject: Subject, refused: (refusal: Refusal) => void) {
    const kept = keptRecord(subject);
    this.cursor = new Cursor(host, kept.ok ? kept.value : subject.base);
    this.#isLocked = !kept.ok;
    this.#subject = subject;
    this.#refused = refused;
    host.addController(this);
  }

  get record(): GameRecord {
    return this.cursor.record;
  }

  get isSaved(): boolean {
    return studies.isSaved(this.#subject.path);
  }

  /** What really was played stays. */
  get canDelete(): boolean {
    const { step } = this.cursor;
    return step.id !== trees.START && (this.record.played === undefined || !this.cursor.hasInGame(step));
  }

  get canPromote(): boolean {
    return trees.promoteVariation(this.record.tree, this.cursor.step.id) !== this.record.tree;
  }

  hostConnected(): void {
    this.#closing = new AbortController();
    studies.watch((path) => path === this.#subject.path && this.#load(), this.#closing.signal);
  }

  hostDisconnected(): void {
    this.#closing?.abort();
  }

  /** Takes in the game as it now stands. */
  follow(subject: Subject): void {
    if (subject === this.#subject) return;
    this.#subject = subject;
    this.#load();
  }

  /** Goes on from the position that is shown. */
  add(act: Act): void {
    this.#branch(this.cursor.standing, act);
  }

  /** Beside the marked step. It takes that step's place if nothing would be lost with it. */
  addInstead(act: Act): void {
    const [{ step }, { tree }] = [this.cursor, this.record];
    const isBare = this.canDelete && !step.comment && trees.childrenOf(tree, step.id).length === 0;
    this.#branch(trees.nodeAt(tree, step.parent ?? trees.START), act, isBare ? step : undefined);
  }

  comment(text: string): void {
    const { id } = this.cursor.step;
    this.#change(trees.withComment(this.record.tree, id, text.trim()), id);
  }

  promote(): void {
    const { id } = this.cursor.step;
    const tree = trees.promoteVariation(this.record.tree, id);
    // A game that is still being entered is whatever its main line is. A finished one stays the game.
    const end = itemAt(this.cursor.game.steps, -1);
    const isPushedAside = end.position.toMove === null && end.id !== trees.mainLineEnd(tree, trees.START);
    this.#change(tree, id, isPushedAside ? end.id : this.record.played);
  }

  delete(): void {
    const { id, parent = trees.START } = this.cursor.step;
    this.#change(trees.withoutSubtree(this.record.tree, id), parent);
  }

  #branch(from: trees.TreeNode, act: Act, replaced?: trees.TreeNode): void {
    const { rules, tree } = this.record;
    const known = trees.childByAct(tree, from.id, act);
    if (known) return this.cursor.goTo(known.id);
    const position = applyAct(rules, from.position, act);
    if (!position.ok) return this.#refused(position.error);
    const step = trees.createChild(from, replaced?.id ?? trees.unusedId(tree), act, position.value);
    this.#change(replaced ? tree.with(tree.indexOf(replaced), step) : [...tree, step], step.id);
  }

  #change(tree: trees.MoveTree, id: number, played = this.record.played): void {
    if (this.#isLocked)
      return this.#refused({ code: "study-locked", message: "The stored study cannot be read." });
    const kept = keepRecord(this.#subject.path, { ...this.record, tree, played });
    if (kept.ok) this.cursor.take(kept.value, id);
    else this.#refused(kept.error);
  }

  #load(): void {
    const kept = keptRecord(this.#subject);
    this.#isLocked = !kept.ok;
    if (kept.ok) this.cursor.take(kept.value);
  }
}
