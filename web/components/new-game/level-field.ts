import { msg } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import { LEVELS, type Level } from "../../../engine/bots/levels.ts";
import { choices } from "../../ui/choices.ts";

function describeLevel(level: Level): string {
  return {
    1: msg("A beginner, who minds its own plans and overlooks yours."),
    2: msg("Sees what is on the board, but not what comes next."),
    3: msg("Thinks the obvious moves through."),
    4: msg("A regular, who looks well ahead."),
    5: msg("The best that the computer can do."),
  }[level];
}

export const levelField = (chosen: Level, choose: (level: Level) => void): TemplateResult =>
  html`<fieldset>
    <legend class="label">${msg("Level")}</legend>
    ${choices({ group: "level", values: LEVELS, chosen, choose }, String)}
    <p class="about-level soft" aria-live="polite">${describeLevel(chosen)}</p>
  </fieldset>`;
