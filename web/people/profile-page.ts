import { localized, msg, str } from "@lit/localize";
import { Task } from "@lit/task";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { Swords, UserRound } from "lucide";
import type { Profile } from "../../engine/protocol/players.ts";
import "../archive/game-list.ts";
import type { Kit } from "../kit.ts";
import { queryOf } from "../net/query.ts";
import { newGameDialog } from "../new-game/new-game-dialog.ts";
import "../share/records-download.ts";
import { dayOf } from "../shell/dates.ts";
import { icon } from "../shell/icon.ts";
import { missing, whenLoaded } from "../shell/loading.ts";
import { tag } from "../shell/people.ts";
import { explainProvisional, ratingText } from "../shell/ratings.ts";
import { pathOf } from "../shell/routes.ts";
import { setTitle } from "../shell/title.ts";
import { me } from "../sources/me.ts";
import { getWithOwnToken } from "../sources/site.ts";
import room from "../styles/room.css?inline";
import { sheets } from "../styles/sheets.ts";
import styles from "./profile-page.css?inline";
import { ratingChart } from "./rating-chart.ts";

function standing({ ratings, results, history }: Profile, kit: Kit): TemplateResult | typeof nothing {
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
@localized()
export class ProfilePage extends LitElement {
  static override styles = sheets(room, styles);

  @property({ attribute: false }) kits: readonly Kit[] = [];
  @property() player = "";
  @state() private challenging = false;

  readonly #profile = new Task(this, {
    args: () => [this.player],
    task: ([id]) => getWithOwnToken<Profile>(`players/${id}`),
  });

  override updated(): void {
    const profile = this.#profile.value;
    setTitle(profile?.ok ? profile.value.name : msg("Player"));
  }

  override render(): TemplateResult {
    const notFound = missing(msg("There is no such player"));
    return html`<div class="page stack">
      ${whenLoaded(
        this.#profile.value,
        () => this.#profile.run(),
        (profile) => this.#show(profile),
        notFound,
      )}
    </div>`;
  }

  #show(profile: Profile): TemplateResult {
    const { id, name, since, ratings } = profile;
    const own = me.guest?.id === id ? me.guest : undefined;
    const source = own ? "me/history" : `games${queryOf({ player: id })}`;
    const action = own
      ? html`<a class="button" href=${pathOf("account")}>${icon(UserRound)}${msg("Your account")}</a>`
      : html`<button class="button primary" @click=${() => (this.challenging = true)}>
          ${icon(Swords)}${msg("Challenge")}
        </button>`;
    return html`<div class="heading">
        <div>
          <h1><bdi>${name}</bdi>${tag(id)}</h1>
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
