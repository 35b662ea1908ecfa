import { msg, str } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import { PROVISIONAL_GAMES, type Rating } from "../../../engine/protocol/players.ts";

export const explainProvisional = (): string =>
  msg(str`A rating with ? is provisional: it rests on fewer than ${PROVISIONAL_GAMES} games.`);

export const ratingText = ({ rating, provisional }: Rating): TemplateResult =>
  html`<span title=${provisional ? explainProvisional() : msg("Rating")}
    >${rating}${provisional ? "?" : ""}</span
  >`;
