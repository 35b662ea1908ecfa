// All of a game's page that a player can do without for a moment. surroundings-loader.ts says when it comes.
import { html, nothing, type TemplateResult } from "lit";
import { CircleAlert } from "lucide";
import type { Refusal } from "../../engine/result.ts";
import type { Kit } from "../kit.ts";
import "../shell/frame.ts";
import { icon } from "../shell/icon.ts";
import { explain } from "../shell/refusals.ts";
import { ruleLink } from "../shell/rule-link.ts";
import "./chat-panel.ts";
import "./waiting-room.ts";

export { chatVoice } from "./chat-voice.ts";
export { tellNews } from "./news.ts";
export { studyOf } from "./study-ways.ts";
export { sideStyles, TableSide } from "./table-side.ts";

export const refusalToast = (refusal: Refusal, kit: Kit): TemplateResult =>
  html`<p class="toast" role="alert">
    ${icon(CircleAlert)}<span
      >${explain(refusal, kit)}
      ${kit.explainRule(refusal.code) ? ruleLink(kit.rules.game, refusal.code) : nothing}</span
    >
  </p>`;
