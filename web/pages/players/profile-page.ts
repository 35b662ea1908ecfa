import { msg, str } from "@lit/localize";
import { Task } from "@lit/task";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { Swords, UserRound } from "lucide";
import type { Profile } from "../../../engine/protocol/players.ts";
import "../../components/lists/game-list.ts";
import { missing, renderResult } from "../../components/loading.ts";
import { newGameDialog } from "../../components/new-game/new-game-dialog.ts";
import { PageElement, pageSheets } from "../../components/page-frame/page-element.ts";
import { personName } from "../../components/players/bot-names.ts";
import { tag } from "../../components/players/player-name.ts";
import { explainProvisional, ratingText } from "../../components/players/ratings.ts";
import { queryOf } from "../../data/api/query.ts";
import { me } from "../../data/me.ts";
import { pathOf } from "../../data/paths.ts";
import { getWithOwnToken } from "../../data/session.ts";
import type { GameKit } from "../../games/kit.ts";
import { button, linkButton } from "../../ui/button.ts";
import { dayOf } from "../../ui/dates.ts";
import styles from "./profile-page.css?inline";
import { ratingChart } from "./rating-chart.ts";
import "./records-download.ts";

function standing({ ratings, results, history }: Profile, kit: GameKit): TemplateResult | typeof nothing {
  const { game } = kit.rules;
  const rating = ratings[game];
  if (!rating) return nothing;
  const { won = 0, drawn = 0, lost = 0 } = results[game] ?? {};
  return html`<section class="panel stack">
    <div class="heading">
      <h2>${kit.title()}</h2>
      <p class="figure number">${ratingText(rating)}</p>
      <p class="results soft">${msg(str`Rated games: ${won} won, ${drawn} drawn, ${lost} lost`)}</p>
    </div>
    ${ratingChart(history[game] ?? [], rating.games)}
    ${rating.provisional ? html`<p class="soft">${explainProvisional()}</p>` : nothing}
  </section>`;
}

/** One player: their ratings, their games, and the way to challenge them. */
@customElement("profile-page")
export class ProfilePage extends PageElement {
  static override styles = pageSheets(styles);

  @property() player = "";
  @state() private challenging = false;

  readonly #profile = new Task(this, {
    args: () => [this.player],
    task: ([id]) => getWithOwnToken<Profile>(`players/${id}`),
  });

  protected readonly heading = (): string =>
    this.#profile.value?.ok ? personName(this.#profile.value.value.name) : msg("Player");

  protected content(): unknown {
    const notFound = missing(msg("There is no such player"));
    return renderResult(this.#profile, (profile) => this.#show(profile), notFound);
  }

  #show(profile: Profile): TemplateResult {
    const { id, name, since, ratings } = profile;
    const own = me.guest?.id === id ? me.guest : undefined;
    const source = own ? "me/history" : `games${queryOf({ player: id })}`;
    const action = own
      ? linkButton(msg("Your account"), pathOf("account"), { icon: UserRound })
      : button(msg("Challenge"), () => (this.challenging = true), { icon: Swords, classes: "primary" });
    return html`<div class="heading">
        <div>
          <h1><bdi>${personName(name)}</bdi>${tag(id)}</h1>
          <p class="soft">${msg(str`Here since ${dayOf(since)}`)}</p>
        </div>
        ${action}
      </div>
      <div class="columns" ?hidden=${Object.keys(ratings).length === 0}>
        ${this.kits.map((kit) => standing(profile, kit))}
      </div>
      <section class="stack">
        <div class="heading">
          <h2>${msg("Finished games")}</h2>
          <records-download .source=${source} .name=${name}></records-download>
        </div>
        <game-list .kits=${this.kits} .player=${id} source=${source} none=${msg("None yet.")}></game-list>
      </section>
      ${newGameDialog(this.kits, this.challenging ? "challenge" : undefined, () => (this.challenging = false), { opponent: { id, name } })}`;
  }
}
