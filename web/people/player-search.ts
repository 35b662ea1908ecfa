import { localized, msg, str } from "@lit/localize";
import { Task } from "@lit/task";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { sum } from "../../engine/lists.ts";
import { LIMITS } from "../../engine/protocol/limits.ts";
import type { FoundPlayer, Player } from "../../engine/protocol/players.ts";
import { queryOf } from "../net/query.ts";
import { pause } from "../net/back-off.ts";
import { dayOf } from "../shell/dates.ts";
import { empty, whenLoaded } from "../shell/loading.ts";
import { tag } from "../shell/people.ts";
import { site } from "../sources/site.ts";
import fields from "../styles/fields.css?inline";
import room from "../styles/room.css?inline";
import { sheets } from "../styles/sheets.ts";
import styles from "./player-search.css?inline";

const TYPING_MS = 200;

/** Finds players by name. Namesakes differ in their tag, in when they came, and in how much they have played. */
@customElement("player-search")
@localized()
export class PlayerSearch extends LitElement {
  static override styles = sheets(fields, room, styles);

  @property() label = "";
  @property({ attribute: false }) pick!: (player: Player) => void;
  @state() private name = "";

  readonly #found = new Task(this, {
    args: () => [this.name],
    async task([name], { signal }) {
      await pause(TYPING_MS);
      return name && !signal.aborted
        ? site.get<{ players: FoundPlayer[] }>(`players${queryOf({ name })}`)
        : undefined;
    },
  });

  override render(): TemplateResult {
    const type = ({ target }: Event): unknown => (this.name = (target as HTMLInputElement).value.trim());
    const show = ({ players }: { players: FoundPlayer[] }): TemplateResult =>
      players.length === 0
        ? empty(msg("Nobody's name starts like that."))
        : html`<ul class="rows">
            ${players.map((player) => this.#row(player))}
          </ul>`;
    return html`<label>
        <span class="label">${this.label}</span>
        <input
          type="text"
          dir="auto"
          autocomplete="off"
          maxlength=${LIMITS.nameCharacters}
          placeholder=${msg("Search by name")}
          @input=${type}
        />
      </label>
      ${this.name ? html`<div class="found">${whenLoaded(this.#found.value, () => this.#found.run(), show)}</div>` : nothing}`;
  }

  #row(player: FoundPlayer): TemplateResult {
    const games = sum(Object.values(player.ratings).map((rating) => rating.games));
    return html`<li>
      <button class="row" @click=${() => this.pick(player)}>
        <span class="what">
          <b class="clipped"><bdi>${player.name}</bdi>${tag(player.id)}</b>
          <span class="soft">${msg(str`Since ${dayOf(player.since)} · Rated games: ${games}`)}</span>
        </span>
      </button>
    </li>`;
  }
}
