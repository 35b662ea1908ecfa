import { msg } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import { rulesPath } from "../../data/paths.ts";

/** From a refusal to the rule behind it. It opens beside the game, which may have a clock running. */
export const ruleLink = (game: string, code: string): TemplateResult =>
  html`<a class="rule in-text" href=${rulesPath(game, code)} target="_blank">${msg("See the rule")}</a>`;
