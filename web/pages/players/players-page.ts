import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { itemAt } from "../../../engine/lists.ts";
import type { Leaderboard, Player } from "../../../engine/protocol/players.ts";
import { PagedList } from "../../components/lists/paged-list.ts";
import { PageElement, pageSheets } from "../../components/page-frame/page-element.ts";
import { playerName } from "../../components/players/player-name.ts";
import "../../components/players/player-search.ts";
import { explainProvisional, ratingText } from "../../components/players/ratings.ts";
import { playerPath } from "../../data/paths.ts";
import type { GameKit } from "../../games/kit.ts";
import { navigate } from "../../ui/navigation.ts";
import "./leaderboard-download.ts";
import { ranksOf, type Leader } from "./leaders.ts";
import styles from "./players-page.css?inline";
import { rankingRules } from "./rank-text.ts";
import { gamesText } from "./results.ts";

function board(list: PagedList<Leaderboard, Leader>): TemplateResult {
  const players = list.items;
  const ranks = ranksOf(players);
  const row = (player: Leader, index: number): TemplateResult =>
    html`<li>
      <a class="row" href=${playerPath(player.id)}>
        <span class="place number soft">${ranks[index] ?? "–"}</span>
        <span class="what">
          <b class="clipped">${playerName(player, players)}</b>
          <span class="soft number">${gamesText(player.games)}</span>
        </span>
        <b class="rating number">${ratingText(player)}</b>
      </a>
    </li>`;
  return html`<ol class="rows" ?hidden=${players.length === 0}>
      ${players.map(row)}
    </ol>
    ${list.footer(msg("No rated game has been played lately."))}`;
}

/** The search for a player, and each game's leaderboard. */
@customElement("players-page")
export class PlayersPage extends PageElement {
  static override styles = pageSheets(styles);

  #boards: PagedList<Leaderboard, Leader>[] | undefined;

  override willUpdate(): void {
    this.#boards ??= this.kits.map(
      ({ rules }) =>
        new PagedList(this, {
          path: () => `leaderboards/${rules.game}`,
          itemsOf: ({ players }: Leaderboard) => players,
        }),
    );
  }

  protected readonly heading = (): string => msg("Players");

  protected content(): unknown {
    const section = (kit: GameKit, index: number): TemplateResult => {
      const list = itemAt(this.#boards ?? [], index);
      return html`<section class="stack">
        <div class="heading">
          <h2>${msg(str`${kit.title()} leaderboard`)}</h2>
          ${list.items.length > 0 ? html`<leaderboard-download game=${kit.rules.game}></leaderboard-download>` : nothing}
        </div>
        ${board(list)}
      </section>`;
    };
    return html`${this.headingRow()}
      <player-search
        label=${msg("Find a player")}
        .pick=${({ id }: Player) => navigate(playerPath(id))}
      ></player-search>
      <div class="columns">${this.kits.map(section)}</div>
      <p class="soft">${explainProvisional()}</p>
      ${rankingRules()}`;
  }
}
