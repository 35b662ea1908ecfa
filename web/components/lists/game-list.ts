import { localized, msg } from "@lit/localize";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { GameCard, GameList } from "../../../engine/protocol/cards.ts";
import type { Player } from "../../../engine/protocol/players.ts";
import { gamePath } from "../../data/paths.ts";
import type { GameKit } from "../../games/kit.ts";
import { dayOf } from "../../ui/dates.ts";
import { factLine } from "../../ui/facts.ts";
import { guard } from "../../ui/guard.ts";
import pageStyles from "../../ui/styles/page.css?inline";
import { sheets } from "../../ui/styles/sheets.ts";
import { playerName } from "../players/player-name.ts";
import { termFacts } from "../terms.ts";
import { causeOf, kitOf, playersOf, seatedNames, verdict } from "./game-card-parts.ts";
import styles from "./game-list.css?inline";
import { PagedList } from "./paged-list.ts";

/** Finished games with their final positions, a page at a time. */
@customElement("game-list")
@localized()
export class GameListElement extends LitElement {
  static override styles = sheets(pageStyles, styles);

  @property({ attribute: false }) kits: readonly GameKit[] = [];
  /** The API's path, with its query. */
  @property() source = "";
  /** Whose games these are, if they are one player's. */
  @property({ attribute: false }) player: string | undefined;
  @property() none = "";

  readonly #list = new PagedList(this, { path: () => this.source, itemsOf: ({ games }: GameList) => games });

  override render(): TemplateResult {
    const games = this.#list.items;
    const everyone = games.flatMap(playersOf);
    return html`<div class="stack">
      <ul ?hidden=${games.length === 0}>
        ${games.map((card) => this.#card(card, everyone))}
      </ul>
      ${this.#list.footer(this.none, msg("Show older games"))}
    </div>`;
  }

  #card(card: GameCard, everyone: readonly Player[]): TemplateResult | typeof nothing {
    const kit = kitOf(this.kits, card.game);
    const { position } = card;
    if (!kit || !position) return nothing;
    const show = (player: Player): TemplateResult =>
      html`<span class="clipped">${playerName(player, everyone)}</span>`;
    const score = (seat: number): TemplateResult =>
      html`<span class="score number">${card.scores?.[seat]}</span>`;
    return html`<li>
      <a href=${gamePath(card.id)}>
        <div class="picture" aria-hidden="true">${guard([position], () => kit.picture(position))}</div>
        <div class="about">
          ${seatedNames(kit, card, show, score)}
          <p class="verdict soft"><b>${verdict(card, this.player)}</b> ${causeOf(card.ending)}</p>
          <p class="soft facts">
            ${factLine(kit.title(), ...termFacts(card), ...(card.private ? [msg("Private")] : []), dayOf(card.at))}
          </p>
        </div>
      </a>
    </li>`;
  }
}
