import { msg } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { ChevronRight, Plus } from "lucide";
import type { ChampionshipCard, ChampionshipList } from "../../../engine/protocol/cards.ts";
import { PagedList } from "../../components/lists/paged-list.ts";
import { PageElement } from "../../components/page-frame/page-element.ts";
import { me } from "../../data/me.ts";
import { championshipPath } from "../../data/paths.ts";
import { button } from "../../ui/button.ts";
import { dayOf } from "../../ui/dates.ts";
import { factLine } from "../../ui/facts.ts";
import { icon } from "../../ui/icon.ts";
import { empty, listRow, rowList } from "../../ui/list.ts";
import { openChampionshipForm } from "./form/open.ts";
import { championshipFacts, stageBadge } from "./summary.ts";

/** The championships that this player has opened or entered. Others are found by their links. */
@customElement("championships-page")
export class ChampionshipsPage extends PageElement {
  readonly #own = new PagedList(this, {
    path: () => (!me.guest ? undefined : "me/championships"),
    itemsOf: ({ championships }: ChampionshipList) => championships,
  });

  protected readonly heading = (): string => msg("Championships");

  protected content(): unknown {
    const none = msg(
      "Those that you open or enter are listed here. To enter one, ask its organiser for the link.",
    );
    return html`<div class="heading">
        <div>
          <h1>${msg("Championships")}</h1>
          <p class="soft">${msg("Everyone plays everyone once. Anyone can open one.")}</p>
        </div>
        ${button(msg("Open a championship"), () => openChampionshipForm(this.kits), { icon: Plus, classes: "primary" })}
      </div>
      ${rowList(this.#own.items, ({ id }) => id, this.#row)}
      ${!me.guest ? empty(none) : this.#own.footer(none)}`;
  }

  readonly #row = (card: ChampionshipCard): TemplateResult => {
    const title = html`<p class="badged">
      <b class="clipped"><bdi>${card.name}</bdi></b> ${stageBadge(card)}
    </p>`;
    const details = factLine(...championshipFacts(this.kits, card), dayOf(card.at));
    return listRow(title, details, icon(ChevronRight), championshipPath(card.id));
  };
}
