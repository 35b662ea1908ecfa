import { msg } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import { LEVELS, type Level } from "../../engine/bots/levels.ts";
import { describeLevel } from "../bots/words.ts";
import { choices } from "../shell/fields.ts";

export const levelField = (chosen: Level, choose: (level: Level) => void): TemplateResult =>
  html`<fieldset>
    <legend class="label">${msg("Level")}</legend>
    ${choices({ group: "level", values: LEVELS, chosen, choose }, String)}
    <p class="about-level soft" aria-live="polite">${describeLevel(chosen)}</p>
  </fieldset>`;
