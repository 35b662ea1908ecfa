import { msg } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import type { Rating } from "../../../engine/protocol/players.ts";

export const explainProvisional = (): string =>
  msg("A rating with ? is provisional: the player has no rank yet.");

export const ratingText = ({ rating, provisional }: Rating): TemplateResult =>
  html`<span title=${provisional ? explainProvisional() : msg("Rating")}
    >${rating}${provisional ? "?" : ""}</span
  >`;
