import { msg } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import { rulesPath } from "../../data/paths.ts";

/** Links a refusal to its rule. It opens a new tab, because the game's clock may be running. */
export const ruleLink = (game: string, code: string): TemplateResult =>
  html`<a class="rule in-text" href=${rulesPath(game, code)} target="_blank">${msg("See the rule")}</a>`;
