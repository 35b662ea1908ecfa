// The line above a study's board, and the buttons under its moves. Their styles are in study-table.css.
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { ArrowUpToLine, CornerUpLeft, Dices, Flag, MessageSquareText, Trash2, type IconNode } from "lucide";
import { itemAt } from "../../../engine/lists.ts";
import type { GameKit, StudyKit } from "../../games/kit.ts";
import { describeAct, describeEnd } from "../../table/records/step-text.ts";
import { button, iconButton } from "../../ui/button.ts";
import { icon } from "../../ui/icon.ts";
import type { Actions } from "./actions.ts";
import type { Cursor } from "./cursor.ts";
import type { Study } from "./study.ts";

function task(kit: GameKit, { record, standing: { position }, ending }: Cursor): string {
  if (ending) return describeAct(record, ending.act);
  if (position.toMove === null) return describeEnd(record, position);
  return `${itemAt(record.seats, position.toMove).name} · ${kit.task(position, false)}`;
}

/** `remark` is what the review has to say here. */
export function studyStatus(
  kit: GameKit,
  cursor: Cursor,
  remark: string | undefined,
  extras: unknown,
): TemplateResult {
  const [{ at }, { position }] = [cursor.replay, cursor.standing];
  const inGame = at === 0 ? msg("The start") : msg(str`After move ${at}`);
  const back = {
    icon: CornerUpLeft,
    label: msg("Back to the game's line"),
    press: () => cursor.goInGame(cursor.atInGame),
  };
  return html`<div class="status">
    ${position.toMove === null ? nothing : kit.emblem(itemAt(cursor.record.seats, position.toMove).colour)}
    <div>
      <h1 class="clipped">${cursor.isInGame ? inGame : msg(str`Variation, move ${at}`)}</h1>
      <p class="task clipped" title=${remark ?? nothing}>${remark ?? task(kit, cursor)}</p>
    </div>
    ${cursor.isInGame ? nothing : iconButton(back)} ${extras}
  </div>`;
}

export const chanceSwitch = (kit: StudyKit, actions: Actions, changed: () => void): TemplateResult =>
  html`<button
    class="chooses button quiet"
    aria-pressed=${actions.choosesChance}
    title=${kit.chanceWords().choose}
    @click=${() => {
      actions.choosesChance = !actions.choosesChance;
      changed();
    }}
  >
    ${icon(Dices)}<span>${kit.chanceWords().choose}</span>
  </button>`;

const tool = (sign: IconNode, label: string, press: () => void, isOpen = true): TemplateResult =>
  button(label, press, { icon: sign, classes: "quiet", disabled: !isOpen });

/** Each acts on the marked move. */
export function editBar(kit: StudyKit, study: Study, actions: Actions): TemplateResult {
  const { act } = study.cursor.step;
  const hadChance = act?.type === "moved" && act.chance !== undefined;
  return html`<div class="edits" role="group" aria-label=${msg("The marked move")}>
    ${tool(MessageSquareText, msg("Comment"), () => actions.comment())}
    ${tool(Dices, kit.chanceWords().another, () => hadChance && actions.changeOutcome(act), hadChance)}
    ${tool(ArrowUpToLine, msg("Promote"), () => study.promote(), study.canPromote)}
    ${tool(Trash2, msg("Delete"), () => actions.delete(), study.canDelete)}
    ${study.record.played === undefined ? tool(Flag, msg("Ending"), () => actions.end(), actions.canEnd) : nothing}
  </div>`;
}
