import { css, LitElement, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { ChampionshipPage } from "../../../engine/protocol/cards.ts";

/** The button that reports a championship, and a moderator's tools for it. */
@customElement("championship-moderation")
export class ChampionshipModeration extends LitElement {
  static override styles = css`
    :host {
      display: contents;
    }
  `;

  @property({ attribute: false }) championship!: { readonly page: ChampionshipPage | undefined };

  override render(): unknown {
    return nothing;
  }
}
