import { localized, msg } from "@lit/localize";
import { html, LitElement, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { ChevronRight, Plus } from "lucide";
import type { ChampionshipCard, ChampionshipList } from "../../engine/protocol/cards.ts";
import type { Kit } from "../kit.ts";
import { newGameDialog } from "../new-game/new-game-dialog.ts";
import { dayOf } from "../shell/dates.ts";
import { factLine } from "../shell/facts.ts";
import { icon } from "../shell/icon.ts";
import { empty } from "../shell/loading.ts";
import { PagedList } from "../shell/paged-list.ts";
import { championshipPath } from "../shell/routes.ts";
import { setTitle } from "../shell/title.ts";
import { me } from "../sources/me.ts";
import room from "../styles/room.css?inline";
import { sheets } from "../styles/sheets.ts";
import { championshipFacts, stageBadge } from "./words.ts";

/** The championships that this player has opened or entered. Others are found by their links. */
@customElement("championships-page")
@localized()
export class ChampionshipsPage extends LitElement {
  static override styles = sheets(room);

  @property({ attribute: false }) kits: readonly Kit[] = [];
  @state() private opening = false;

  readonly #own = new PagedList(this, {
    path: () => (me.isUnknown ? undefined : "me/championships"),
    itemsOf: ({ championships }: ChampionshipList) => championships,
  });

  constructor() {
    super();
    this.addController(me.followedBy(this));
  }

  override updated(): void {
    setTitle(msg("Championships"));
  }

  override render(): TemplateResult {
    const none = msg(
      "Those that you open or enter are listed here. To enter one, ask its organiser for the link.",
    );
    const cards = this.#own.items;
    return html`<div class="page stack">
        <div class="heading">
          <div>
            <h1>${msg("Championships")}</h1>
            <p class="soft">${msg("Everyone plays everyone once. Anyone can open one.")}</p>
          </div>
          <button class="button primary" @click=${() => (this.opening = true)}>
            ${icon(Plus)}${msg("Open a championship")}
          </button>
        </div>
        <ul class="rows" ?hidden=${cards.length === 0}>
          ${cards.map((card) => this.#row(card))}
        </ul>
        ${me.isUnknown ? empty(none) : this.#own.footer(none)}
      </div>
      ${newGameDialog(this.kits, this.opening ? "championship" : undefined, () => (this.opening = false))}`;
  }

  #row(card: ChampionshipCard): TemplateResult {
    return html`<li>
      <a class="row" href=${championshipPath(card.id)}>
        <div class="what">
          <p class="badged">
            <b class="clipped"><bdi>${card.name}</bdi></b> ${stageBadge(card)}
          </p>
          <p class="soft">${factLine(...championshipFacts(this.kits, card), dayOf(card.at))}</p>
        </div>
        ${icon(ChevronRight)}
      </a>
    </li>`;
  }
}
