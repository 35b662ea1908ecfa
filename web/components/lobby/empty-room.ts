import { html, LitElement, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { itemAt } from "../../../engine/lists.ts";
import { samplePath } from "../../data/paths.ts";
import type { GameKit } from "../../games/kit.ts";
import { pageSheets } from "../page-frame/page-element.ts";
import "./ways-to-play.ts";

/** Takes the place of a list that has no game to play, and offers what needs nobody else to be here. */
@customElement("empty-room")
export class EmptyRoom extends LitElement {
  static override styles = pageSheets(
    ".empty { padding: var(--space-4) var(--space-3) var(--space-3); text-wrap: wrap; }",
  );

  @property({ attribute: false }) kits: readonly GameKit[] = [];
  @property() text = "";
  /** The page that shows a game in progress, if there is one. Otherwise a game that comes with the site is offered. */
  @property() gameToWatch: string | undefined;

  override render(): TemplateResult {
    const { kits } = this;
    const watch = this.gameToWatch ?? `${samplePath(itemAt(kits, 0).rules.game)}?play`;
    return html`<div class="empty stack">
      <p>${this.text}</p>
      <ways-to-play .kits=${kits} .ways=${["computer", "days"]} .gameToWatch=${watch}></ways-to-play>
    </div>`;
  }
}
