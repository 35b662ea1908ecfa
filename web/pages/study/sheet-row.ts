import { html, type TemplateResult } from "lit";
import { readHeaders } from "../../../engine/record/read-headers.ts";
import type { TokenizedGame } from "../../../engine/record/tokenize.ts";
import { kitOf } from "../../components/lists/game-card-parts.ts";
import type { GameKit } from "../../games/kit.ts";
import { explainFlaw } from "../../table/records/record-errors.ts";

/** A record as a row of a list, from its headers alone. Its styles are in ui/styles/page.css. */
export function sheetRow(kits: readonly GameKit[], sheet: TokenizedGame, ...more: string[]): TemplateResult {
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
