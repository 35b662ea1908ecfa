// The dialog in which the player narrows the tactics down to one difficulty or theme.
import { msg, str } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import { DIFFICULTIES, type Tactic } from "../../../engine/tactics/tactic.ts";
import type { GameKit, StudyKit } from "../../games/kit.ts";
import { submitButton } from "../../ui/button.ts";
import { choices } from "../../ui/choices.ts";
import { dialog } from "../../ui/dialog.ts";
import { selectTactics, themesOf, type Filter } from "./selection.ts";
import { difficultyName, tacticThemeName } from "./tactic-text.ts";

export interface FilterChoice {
  readonly kit: GameKit;
  readonly studyKit: StudyKit;
  readonly tactics: readonly Tactic[];
  readonly filter: Filter;
}

export function filterDialog(
  { kit, studyKit, tactics, filter }: FilterChoice,
  on: { change(filter: Filter): void; closed(): void },
): TemplateResult {
  const field = <Key extends keyof Filter>(
    key: Key,
    legend: string,
    values: readonly NonNullable<Filter[Key]>[],
    nameOf: (value: NonNullable<Filter[Key]>) => string,
  ): TemplateResult => {
    const count = (value: Filter[Key] | undefined): number =>
      selectTactics(tactics, { ...filter, [key]: value }).length;
    const group = choices(
      {
        group: key,
        values: [undefined, ...values],
        chosen: filter[key] as NonNullable<Filter[Key]> | undefined,
        choose: (value) => on.change({ ...filter, [key]: value }),
        isTaken: (value) => count(value) === 0,
      },
      (value) => html`${value ? nameOf(value) : msg("All")} <span class="soft">${count(value)}</span>`,
    );
    return html`<fieldset class=${key}>
      <legend class="label">${legend}</legend>
      ${group}
    </fieldset>`;
  };
  return dialog(
    {
      heading: msg(str`${kit.title()} tactics`),
      closed: on.closed,
      footer: submitButton(msg("Done"), { classes: "primary" }),
    },
    html`${field("difficulty", msg("Difficulty"), DIFFICULTIES, difficultyName)}
      ${field("theme", msg("Theme", { id: "tactic-theme", desc: "The idea of a tactic" }), themesOf(tactics), (theme) => tacticThemeName(studyKit, theme))}
      <p class="soft">${msg("The solutions, difficulties and themes were worked out by the computer.")}</p>`,
  );
}
