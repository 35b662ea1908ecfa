import { localized, msg } from "@lit/localize";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { ChevronRight } from "lucide";
import type { Kit } from "../kit.ts";
import { dayOf } from "../shell/dates.ts";
import { icon } from "../shell/icon.ts";
import type { OwnGame } from "../storage/own-games.ts";
import { sheets } from "../styles/sheets.ts";
import styles from "./own-games.css?inline";

const SHOWN_AT_FIRST = 6;

function statusWords({ status, seat }: OwnGame): string {
  if (status === "waiting") return msg("Waiting for players");
  if (status === "over") return msg("Finished");
  return seat === undefined ? msg("In progress on this device") : msg("In progress");
}

/** The games played from this browser. */
@customElement("own-games")
@localized()
export class OwnGames extends LitElement {
  static override styles = sheets(styles);

  @property({ attribute: false }) kits: readonly Kit[] = [];
  @property({ attribute: false }) games: readonly OwnGame[] = [];
  @state() private showAll = false;

  override render(): TemplateResult {
    const shown = this.showAll ? this.games : this.games.slice(0, SHOWN_AT_FIRST);
    return html`
      <h2>${msg("Your games")}</h2>
      ${
        shown.length === 0
          ? html`<p class="soft">
              ${msg("None yet. Games that you play in this browser wait for you here.")}
            </p>`
          : html`<ul>
              ${shown.map((game) => this.#row(game))}
            </ul>`
      }
      ${
        shown.length < this.games.length
          ? html`<button class="more button quiet" @click=${() => (this.showAll = true)}>
              ${msg("Show all")}
            </button>`
          : nothing
      }
    `;
  }

  #row(game: OwnGame): TemplateResult | typeof nothing {
    const kit = this.kits.find(({ rules }) => rules.game === game.game);
    if (!kit) return nothing;
    const player = (colour: string, seat: number): TemplateResult =>
      html`<span>
        ${kit.emblem(colour)}<bdi class="clipped">${seat === game.seat ? msg("You") : game.names[seat]}</bdi>
        ${game.status === "over" ? html`<span class="soft">${game.scores[seat]}</span>` : nothing}
      </span>`;
    return html`<li>
      <a class="button" href=${game.path}>
        <div>
          <p class="names">${game.colours.map(player)}</p>
          <p class="soft">${kit.title()} · ${statusWords(game)} · ${dayOf(game.seenAt)}</p>
        </div>
        ${icon(ChevronRight)}
      </a>
    </li>`;
  }
}
