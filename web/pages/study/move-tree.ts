import { localized, msg } from "@lit/localize";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { itemAt } from "../../../engine/lists.ts";
import type { GameRecord } from "../../../engine/record/record.ts";
import { mainLineEnd, childrenOf, START, nodeAt, type TreeNode } from "../../../engine/record/tree.ts";
import type { Verdict } from "../../../engine/review/report.ts";
import type { GameKit } from "../../games/kit.ts";
import { CurrentRow } from "../../table/moves/current-row.ts";
import { longList } from "../../table/moves/long-list.ts";
import listStyles from "../../table/moves/move-list.css?inline";
import { moveRowContent } from "../../table/moves/move-list.ts";
import { describeAct } from "../../table/records/step-text.ts";
import { fire } from "../../ui/fire.ts";
import { guard } from "../../ui/guard.ts";
import { sheets } from "../../ui/styles/sheets.ts";
import styles from "./move-tree.css?inline";
import gradeStyles from "./review/grade.css?inline";
import { verdictSign } from "./review/words.ts";

/** A record's moves, with each variation under the move that it replaces. Fires `go` with a step's id. */
@customElement("move-tree")
@localized()
export class MoveTree extends LitElement {
  static override styles = sheets(listStyles, gradeStyles, styles);

  @property({ attribute: false }) kit!: GameKit;
  @property({ attribute: false }) record!: GameRecord;
  /** By step. */
  @property({ attribute: false }) verdicts: ReadonlyMap<number, Verdict> = new Map();
  @property({ type: Number }) current = START;

  constructor() {
    super();
    this.addController(new CurrentRow(this, () => this.current));
  }

  override render(): unknown {
    return guard([this.record, this.verdicts], () =>
      this.#line(nodeAt(this.record.tree, START), msg("Moves")),
    );
  }

  #line(first: TreeNode, label: string): TemplateResult[] {
    const { tree, played } = this.record;
    const steps: TreeNode[] = [];
    for (let step: TreeNode | undefined = first; step; step = childrenOf(tree, step.id)[0]) steps.push(step);
    const isAside = played !== undefined && played !== mainLineEnd(tree, START);
    const item = (step: TreeNode): TemplateResult => {
      const others = step === first ? [] : childrenOf(tree, step.parent ?? START).slice(1);
      const verdict = this.verdicts.get(step.id);
      const sign = verdict && `${verdict.slip?.grade} ${verdict.isSwing} ${verdict.exact?.played}`;
      const before = nodeAt(tree, step.parent ?? START).position;
      const endsTurn = step.act?.type !== "moved" || !this.kit.rules.turnGoesOn(before, step.position);
      return html`<li class=${endsTurn ? "ends-turn" : nothing}>
          ${guard([step, sign, this.record.seats], () => this.#row(step, verdict))}
          ${isAside && step.id === played ? html`<p class="comment soft">${msg("The game as it was played ends here.")}</p>` : nothing}
        </li>
        ${others.map((other) => html`<li class="variation">${this.#line(other, msg("Variation"))}</li>`)}`;
    };
    return longList(label, steps.map(item));
  }

  #row({ id, parent, act, moves, comment }: TreeNode, verdict: Verdict | undefined): TemplateResult {
    const { record, kit } = this;
    let words: TemplateResult = html`<span class="other soft">${describeAct(record, act)}</span>`;
    if (act?.type === "moved") {
      const before = nodeAt(record.tree, parent ?? START).position;
      const seat = before.toMove ?? 0;
      const { colour, name } = itemAt(record.seats, seat);
      words = moveRowContent(
        kit,
        { event: { ...act, seat, seq: id, at: 0 }, turn: 0, before },
        moves,
        colour,
        name,
      );
    }
    return html`<button tabindex="-1" data-row=${id} @click=${() => fire(this, "go", id)}>
        ${words}${verdictSign(verdict)}
      </button>
      ${comment ? html`<p class="comment as-typed" dir="auto">${comment}</p>` : nothing}`;
  }
}
