// What a study asks: for an outcome, for a comment, and how to play on against the computer.
import { msg, str } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import { Dices } from "lucide";
import { LEVELS, type Level } from "../../../engine/bots/levels.ts";
import { itemAt } from "../../../engine/lists.ts";
import type { GameRecord } from "../../../engine/record/record.ts";
import type { TreeNode } from "../../../engine/record/tree.ts";
import { colouredField } from "../../components/colour-field.ts";
import { botName } from "../../components/players/bot-names.ts";
import { usualLevel } from "../../data/storage/levels.ts";
import type { GameKit, StudyKit } from "../../games/kit.ts";
import { submitButton } from "../../ui/button.ts";
import type { Choice } from "../../ui/choices.ts";
import { cancelButton, dialog } from "../../ui/dialog.ts";
import { selectField } from "../../ui/fields.ts";
import { icon } from "../../ui/icon.ts";

/** A dialog that waits to be told what to do when it has closed. */
export type Dialog = (closed: () => void) => unknown;

export const byChance = (outcomes: readonly number[]): number =>
  itemAt(outcomes, Math.floor(Math.random() * outcomes.length));

export function outcomeDialog(
  kit: StudyKit,
  outcomes: readonly number[],
  choose: (outcome: number) => void,
): Dialog {
  const button = (outcome: number): TemplateResult =>
    html`<button aria-label=${kit.outcomeName(outcome)} @click=${() => choose(outcome)}>
      ${kit.outcomeArt(outcome)}
    </button>`;
  return (closed) =>
    dialog(
      {
        heading: kit.chanceWords().question,
        closed,
        footer: html`
          ${cancelButton()}
          <button class="button" autofocus @click=${() => choose(byChance(outcomes))}>
            ${icon(Dices)}${msg("Leave it to chance")}
          </button>
        `,
      },
      html`<div class="outcomes">${outcomes.map(button)}</div>`,
    );
}

/** Each letter is kept as it is typed, so that it does not matter how the dialog is left. */
export function commentDialog({ moves, comment }: TreeNode, keep: (text: string) => void): Dialog {
  const type = ({ target }: Event): void => keep((target as HTMLTextAreaElement).value);
  return (closed) =>
    dialog(
      {
        heading: moves === 0 ? msg("Comment on the start") : msg(str`Comment on move ${moves}`),
        closed,
        footer: submitButton(msg("Done"), { classes: "primary" }),
      },
      html`<textarea
        rows="5"
        dir="auto"
        aria-label=${msg("Comment")}
        .value=${comment}
        @input=${type}
      ></textarea>`,
    );
}

export function playOnDialog(
  kit: GameKit,
  { seats }: GameRecord,
  { position }: TreeNode,
  start: (seat: number, level: Level) => void,
): Dialog {
  let [seat, level] = [position.toMove ?? 0, usualLevel(kit.rules.game)];
  const sides = (): Choice<number> => ({
    group: "seat",
    values: kit.rules.seatsInPlay(position),
    chosen: seat,
    choose: (chosen: number) => (seat = chosen),
  });
  return (closed) =>
    dialog(
      {
        heading: msg("Play from here"),
        closed,
        footer: html`
          ${cancelButton()}${submitButton(msg("Start game"), { classes: "primary", press: () => start(seat, level) })}
        `,
      },
      html`<p>
          ${msg("A new game on this device begins in this position. The computer takes the other seats.")}
        </p>
        ${colouredField(kit, msg("You play"), sides(), (each) => itemAt(seats, each).colour)}
        ${selectField(msg("Against"), { values: LEVELS, chosen: level, choose: (chosen) => (level = chosen) }, botName)}`,
    );
}
