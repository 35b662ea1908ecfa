import { html, type TemplateResult } from "lit";
import { loadKit } from "../../games/kits.ts";
import "./lesson-table.ts";

/** A game's lessons, if there is such a game. */
export async function lessonPage(game: string): Promise<TemplateResult | undefined> {
  const kit = await loadKit(game);
  return kit && html`<lesson-table .kit=${kit} .lessons=${await kit.lessons()}></lesson-table>`;
}
