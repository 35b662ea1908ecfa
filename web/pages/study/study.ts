import { msg, str } from "@lit/localize";
import type { ReactiveControllerHost } from "lit";
import { Copy, PencilLine, Trash2 } from "lucide";
import { itemAt } from "../../../engine/lists.ts";
import type { Act } from "../../../engine/record/acts.ts";
import { lastPlayedNode, type GameRecord } from "../../../engine/record/record.ts";
import * as trees from "../../../engine/record/tree.ts";
import type { WrittenMove } from "../../../engine/review/report.ts";
import { refused, type Refusal } from "../../../engine/result.ts";
import { explain } from "../../components/refusals.ts";
import { onWake } from "../../data/page-lifecycle.ts";
import { studies } from "../../data/storage/studies.ts";
import { showToast } from "../../ui/toast.ts";
import { whileConnected } from "../../ui/while-connected.ts";
import { Cursor, type NodePath } from "./cursor.ts";
import { freeStudyPath, loadRecord, savedText, saveRecord, type StudySource } from "./study-storage.ts";

const LOCKED = refused({ code: "study-locked", message: "The stored study cannot be read." });

const showRefusal = (refusal: Refusal): void =>
  void showToast({ key: "refusal", text: () => explain(refusal) });

/** Edits a record. Each edit is applied to the latest saved version, whichever tab wrote it, and saved at once. */
export class Study {
  readonly cursor: Cursor;
  #source: StudySource;
  /** The saved text that `record` was made from. */
  #text: string | undefined;
  /** The saved text cannot be parsed, and must not be overwritten. */
  #isLocked: boolean;
  #connected: AbortSignal | undefined;

  constructor(host: ReactiveControllerHost, source: StudySource) {
    const loaded = loadRecord(source);
    this.cursor = new Cursor(host, loaded.ok ? loaded.value : source.record);
    this.#source = source;
    this.#text = savedText(source);
    this.#isLocked = !loaded.ok;
    const watch = (signal: AbortSignal): void => {
      this.#connected = signal;
      studies.watch(() => this.refresh(), signal);
      onWake(() => this.refresh(), signal);
    };
    host.addController(whileConnected(watch));
  }

  get record(): GameRecord {
    return this.cursor.record;
  }

  /** Whether the game was typed or entered by hand, and so can be corrected. */
  get isTyped(): boolean {
    return this.#source.kind !== "game" && !this.record.proof;
  }

  /** Called when the game has changed. */
  reload(source: StudySource): void {
    const loaded = loadRecord(source);
    this.#source = source;
    this.#text = savedText(source);
    this.#isLocked = !loaded.ok;
    if (loaded.ok) this.cursor.setRecord(loaded.value);
  }

  /** Loads what another tab has saved, and returns whether there was anything. */
  refresh(): boolean {
    const hasChanged = savedText(this.#source) !== this.#text;
    if (hasChanged) this.reload(this.#source);
    return hasChanged;
  }

  find(path: NodePath): trees.TreeNode | undefined {
    return trees.matchLine(this.record.tree, path)[path.length - 1];
  }

  canDelete(node: trees.TreeNode): boolean {
    return node.id !== trees.START && (this.isTyped || !this.cursor.isInGame(node));
  }

  add(after: NodePath, act: Act): void {
    const path = trees.extendLine(this.record.rules, after, act);
    if (path.ok) this.#edit(path.value);
    else showRefusal(path.error);
  }

  /** Adds moves after one of the game's, and plays through them. The game itself stays the same. */
  playLine(from: number, moves: readonly WrittenMove[]): void {
    let path: NodePath = trees.lineTo(this.record.tree, itemAt(this.cursor.game.byMove, from).last.id);
    for (const move of moves) {
      const longer = trees.extendLine(this.record.rules, path, { type: "moved", ...move });
      if (!longer.ok) return showRefusal(longer.error);
      path = longer.value;
    }
    this.#edit(path, (tree) => ({ tree, played: lastPlayedNode(this.record).id }));
    if (!this.find(path)) return;
    this.cursor.replay.go(from + 1);
    if (moves.length > 1) this.cursor.replay.play(from + moves.length);
  }

  /** Adds an alternative to a move. It replaces that move if no comment or later move would be lost. */
  addInstead(path: NodePath, act: Act): void {
    const other = trees.extendLine(this.record.rules, path.slice(0, -1), act);
    if (!other.ok) return showRefusal(other.error);
    this.refresh();
    const [old, { tree }] = [this.find(path), this.record];
    const isReplaceable =
      old && this.canDelete(old) && !old.comment && trees.childrenOf(tree, old.id).length === 0;
    if (!isReplaceable || this.find(other.value)) return this.#edit(other.value);
    const replacement = { ...old, act, position: itemAt(other.value, -1).position };
    this.#save({ tree: tree.with(tree.indexOf(old), replacement) }, old.id);
  }

  comment(path: NodePath, text: string): void {
    this.#edit(path, (tree, id) => ({ tree: trees.withComment(tree, id, text) }));
  }

  /** The game as it was played stays the same, even if it is no longer the main line. */
  promote(path: NodePath): void {
    this.#edit(path, (tree, id) => ({
      tree: trees.promoteVariation(tree, id),
      played: lastPlayedNode(this.record).id,
    }));
  }

  /** Makes a variation the game, and replays the game's later moves after it for as long as they are legal. */
  correct(path: NodePath): void {
    this.#edit(path, (merged, id) => {
      const tree = trees.promoteVariation(merged, id);
      let line = trees.lineTo(tree, trees.mainLineEnd(tree, id));
      const later = this.cursor.game.steps.slice(line.length);
      let copied = 0;
      for (const { act, comment } of later) {
        const longer = act && trees.extendLine(this.record.rules, line, act, comment);
        if (!longer?.ok) break;
        line = longer.value;
        copied += 1;
      }
      const text = (): string =>
        msg(str`Later moves that still fit: ${copied} of ${later.length}. The old line is now a variation.`);
      if (later.length > 0) showToast({ icon: PencilLine, text });
      return { tree: trees.mergeTree(tree, line).tree, played: undefined };
    });
  }

  /** Deletes the selected node with all that follows it, and offers to undo that. */
  deleteSelected(): void {
    if (this.refresh())
      return void showToast({
        text: () => msg("Another tab has changed this study, so nothing was deleted."),
      });
    const [before, { selected, selectedPath }] = [this.record, this.cursor];
    const tree = trees.withoutSubtree(before.tree, selected.id);
    if (!this.#save({ tree }, selected.parent ?? trees.START)) return;
    const remaining = new Set(tree);
    const deleted = before.tree.filter((node) => !remaining.has(node));
    const undo = (): void => {
      this.refresh();
      if (this.record.tree === tree) this.#save(before, selected.id);
      else this.#edit([...selectedPath.slice(0, -1), ...deleted]);
    };
    const hide = showToast({
      icon: Trash2,
      text: () => msg(str`Moves deleted: ${deleted.length}.`),
      action: [() => msg("Undo"), undo],
    });
    this.#connected?.addEventListener("abort", hide);
  }

  /** Adds any of the nodes that the latest version lacks, applies `change` at the last one, and selects it. */
  #edit(nodes: NodePath, change?: (tree: trees.MoveTree, id: number) => Partial<GameRecord>): void {
    this.refresh();
    const { tree, id } = trees.mergeTree(this.record.tree, nodes);
    if (!change && tree === this.record.tree) this.cursor.goTo(id);
    else this.#save({ tree, ...change?.(tree, id) }, id);
  }

  /** Returns whether the change was accepted. */
  #save(change: Partial<GameRecord>, selected: number): boolean {
    const record = { ...this.record, ...change };
    const { tree, played } = record;
    // A typed game is its main line, unless it is marked as ending elsewhere.
    const isMarked = played !== trees.mainLineEnd(tree, trees.START) && tree.some(({ id }) => id === played);
    if (this.isTyped && !isMarked) record.played = undefined;
    const { kind, path } = this.#source;
    const saved = this.#isLocked ? LOCKED : saveRecord(kind === "link" ? freeStudyPath(path) : path, record);
    if (!saved.ok) {
      showRefusal(saved.error);
      return false;
    }
    if (kind === "link") this.#continueInCopy(saved.value);
    this.#text = savedText(this.#source);
    this.cursor.setRecord(record, selected);
    return true;
  }

  #continueInCopy(path: string): void {
    this.#source = { ...this.#source, kind: "saved", path };
    this.cursor.pushPage(path);
    const text = (): string => msg("You are now editing your own copy. The link still shows what was sent.");
    showToast({ key: "link", icon: Copy, text });
  }
}
