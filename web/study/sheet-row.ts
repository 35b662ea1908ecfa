import { html, type TemplateResult } from "lit";
import { readHeaders } from "../../engine/record/read-headers.ts";
import type { TokenizedGame } from "../../engine/record/tokenize.ts";
import type { Kit } from "../kit.ts";
import { kitOf } from "../shell/cards.ts";
import { explainFlaw } from "./flaws.ts";

/** A record as a row of a list, from its headers alone. Its styles are in styles/room.css. */
export function sheetRow(kits: readonly Kit[], sheet: TokenizedGame, ...more: string[]): TemplateResult {
  const headers = readHeaders(sheet);
  if (!headers.ok) return html`<div class="what soft">${explainFlaw(headers.error)}</div>`;
  const kit = kitOf(kits, headers.value.rules.game);
  const tags = ["event", "date", "result"].flatMap((name) => sheet.headers.get(name)?.value || []);
  return html`<div class="what">
    <p class="names">
      ${headers.value.seats.map(({ colour, name }) => html`<span>${kit?.emblem(colour)}<bdi class="clipped">${name}</bdi></span>`)}
    </p>
    <p class="soft clipped">${[kit?.title(), ...tags, ...more].join(" · ")}</p>
  </div>`;
}
