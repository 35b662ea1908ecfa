// What a study asks: for an outcome, for a comment, and how to play on against the computer.
import { msg, str } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import { Dices } from "lucide";
import { LEVELS, type Level } from "../../engine/bots/levels.ts";
import { itemAt } from "../../engine/lists.ts";
import type { GameRecord } from "../../engine/record/record.ts";
import type { TreeNode } from "../../engine/record/tree.ts";
import { botName } from "../bots/words.ts";
import type { Kit, StudyKit } from "../kit.ts";
import type { Choice } from "../shell/choices.ts";
import { colouredField, selectField } from "../shell/fields.ts";
import { icon } from "../shell/icon.ts";
import { formDialog } from "../shell/question.ts";
import { usualLevel } from "../storage/levels.ts";

/** A dialog that waits to be told what to do when it has closed. */
export type Dialog = (closed: () => void) => unknown;

const cancel = (): TemplateResult => html`<button class="button quiet">${msg("Cancel")}</button>`;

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
    formDialog(
      closed,
      kit.chanceWords().question,
      html`<div class="outcomes">${outcomes.map(button)}</div>
        <footer>
          ${cancel()}
          <button class="button" autofocus @click=${() => choose(byChance(outcomes))}>
            ${icon(Dices)}${msg("Leave it to chance")}
          </button>
        </footer>`,
    );
}

/** Each letter is kept as it is typed, so that it does not matter how the dialog is left. */
export function commentDialog({ moves, comment }: TreeNode, keep: (text: string) => void): Dialog {
  const type = ({ target }: Event): void => keep((target as HTMLTextAreaElement).value);
  return (closed) =>
    formDialog(
      closed,
      moves === 0 ? msg("Comment on the start") : msg(str`Comment on move ${moves}`),
      html`<textarea
          rows="5"
          dir="auto"
          aria-label=${msg("Comment")}
          .value=${comment}
          @input=${type}
        ></textarea>
        <footer><button class="button primary">${msg("Done")}</button></footer>`,
    );
}

export function playOnDialog(
  kit: Kit,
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
    formDialog(
      closed,
      msg("Play from here"),
      html`<p>
          ${msg("A new game on this device begins in this position. The computer takes the other seats.")}
        </p>
        ${colouredField(kit, msg("You play"), sides(), (each) => itemAt(seats, each).colour)}
        ${selectField(msg("Against"), { values: LEVELS, chosen: level, choose: (chosen) => (level = chosen) }, botName)}
        <footer>
          ${cancel()}<button class="button primary" @click=${() => start(seat, level)}>
            ${msg("Start game")}
          </button>
        </footer>`,
    );
}
