import { msg } from "@lit/localize";
import { html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { pathOf } from "../../data/paths.ts";
import { onwardLink, PageElement, pageSheets } from "../page-frame/page-element.ts";
import "./live-boards.ts";
import type { LobbyState } from "./lobby-controller.ts";

/** The lobby's section of the best games in progress. Without any, it is hidden. */
@customElement("games-in-progress")
export class GamesInProgress extends PageElement {
  static override styles = pageSheets(":host([hidden]) { display: none; }");

  @property({ attribute: false }) lobby!: LobbyState;
  @property({ type: Number, attribute: "max-games" }) maxGames = 6;

  protected readonly heading = (): string => msg("In progress");

  protected content(): unknown {
    const { kits, lobby } = this;
    const cards = lobby.value?.ok ? lobby.value.value.playing.slice(0, this.maxGames) : [];
    this.hidden = cards.length === 0;
    if (this.hidden) return nothing;
    return html`<section class="stack" aria-label=${this.heading()}>
      ${this.headingRow(onwardLink(msg("Watch the best game"), pathOf("watch")))}
      <live-boards .kits=${kits} .cards=${cards} .lobby=${lobby}></live-boards>
    </section>`;
  }
}
