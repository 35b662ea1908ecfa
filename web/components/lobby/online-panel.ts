import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import { live } from "lit/directives/live.js";
import { DoorOpen, Eye, Swords } from "lucide";
import { isMoving } from "../../../engine/protocol/best-games.ts";
import type { Player } from "../../../engine/protocol/players.ts";
import { siteTime } from "../../data/api/site-time.ts";
import { me } from "../../data/me.ts";
import { gamePath } from "../../data/paths.ts";
import { relations } from "../../data/relations.ts";
import { button, linkButton } from "../../ui/button.ts";
import { rowList } from "../../ui/list.ts";
import { formatNumber } from "../../ui/locale.ts";
import { showToast } from "../../ui/toast.ts";
import { followedMark } from "../lists/game-card-parts.ts";
import { renderResult } from "../loading.ts";
import { newGameDialog } from "../new-game/new-game-dialog.ts";
import { PageElement, pageSheets } from "../page-frame/page-element.ts";
import { playerLink } from "../players/player-name.ts";
import { ratingText } from "../players/ratings.ts";
import { explain } from "../refusals.ts";
import type { LobbyLists, LobbyState } from "./lobby-controller.ts";
import styles from "./online-panel.css?inline";
import { onlinePlayers, type ListedPlayer } from "./online-players.ts";

const SHOWN_AT_FIRST = 5;

const initialOf = (name: string): string => (/[\p{L}\p{N}]/u.exec(name)?.[0] ?? "").toLocaleUpperCase();

/** The other players who are online, each with a way to challenge them, and to watch them if they play. */
@customElement("online-panel")
export class OnlinePanel extends PageElement {
  static override styles = pageSheets(styles);

  @property({ attribute: false }) lobby!: LobbyState;
  @state() private showAll = false;
  @state() private opponent: Player | undefined;
  /** What the player has chosen, until the site has stored it. */
  @state() private wantsToHide: boolean | undefined;

  #lastSave: Promise<unknown> = Promise.resolve();

  protected readonly heading = (): string => msg("Online now");

  protected content(): unknown {
    const { opponent } = this;
    // The lobby's own panel says why there is no list. Hiding an open modal dialog would leave the page inert.
    this.hidden = !this.lobby.value?.ok && !opponent;
    if (this.hidden) return nothing;
    return html`<section class="stack" aria-label=${this.heading()}>
        ${renderResult(this.lobby, (lists) => this.#list(lists))}
      </section>
      ${newGameDialog(this.kits, opponent && "challenge", () => (this.opponent = undefined), { opponent })}`;
  }

  #list(lists: LobbyLists): TemplateResult {
    const others = onlinePlayers(
      { ...lists, playing: lists.playing.filter((card) => isMoving(card, siteTime())) },
      { id: me.guest?.id, follows: (id) => relations.follows(id), blocks: (id) => relations.blocks(id) },
    );
    const followed = others.filter(({ isFollowed }) => isFollowed).length;
    const shown = this.showAll ? others : others.slice(0, Math.max(SHOWN_AT_FIRST, followed));
    const count = lists.online.length + lists.unlisted;
    const label = lists.unlisted > 0 ? msg("Show more") : msg(str`Show all ${others.length}`);
    const footer =
      shown.length < others.length
        ? button(label, () => this.#showAll(shown.length), { classes: "quiet" })
        : lists.unlisted > 0
          ? html`<p class="soft unlisted">
              ${msg(str`Also online, but not listed: ${formatNumber(lists.unlisted)}`)}
            </p>`
          : nothing;
    return html`${this.headingRow(count > 0 ? html`<span class="count number">${formatNumber(count)}</span>` : nothing)}
      ${others.length === 0 ? html`<p class="soft">${msg("Nobody else is here just now.")}</p>` : nothing}
      ${rowList(
        shown,
        ({ id }) => id,
        (player) => this.#row(player, others),
      )}
      <div class="footer">${footer} ${me.guest ? this.#hideField() : nothing}</div>`;
  }

  /** The button goes, so the focus moves on to the first player that it has added. */
  async #showAll(shownBefore: number): Promise<void> {
    this.showAll = true;
    await this.updateComplete;
    this.renderRoot.querySelectorAll<HTMLElement>(".person")[shownBefore]?.focus();
  }

  #row(player: ListedPlayer, others: readonly Player[]): TemplateResult {
    const { id, name, ratings, playing, game, offer, isFollowed } = player;
    const classes = "quiet stacked";
    const doing = playing ? msg("Playing") : offer ? msg("Offers a game") : undefined;
    const rated = this.kits.flatMap((kit) => {
      const rating = ratings[kit.rules.game];
      return rating ? html`<span>${kit.title()} <b class="number">${ratingText(rating)}</b></span>` : [];
    });
    return html`<div class="row">
      <i class="avatar ${classMap({ playing })}" aria-hidden="true" data-initial=${initialOf(name)}></i>
      <div class="what">
        <p class="name">${playerLink(player, others)}${isFollowed ? followedMark() : nothing}</p>
        <p class="details soft">${doing ? html`<b>${doing}</b>` : nothing}${rated}</p>
      </div>
      ${game ? linkButton(msg("Watch"), gamePath(game), { icon: Eye, classes }) : nothing}
      ${offer ? linkButton(msg("See offer", { id: "see-offer", desc: "A short link to a player's offer of a game" }), gamePath(offer), { icon: DoorOpen, classes }) : nothing}
      ${button(msg("Challenge"), () => (this.opponent = { id, name }), { icon: Swords, classes })}
    </div>`;
  }

  #hideField(): TemplateResult {
    const isHidden = this.wantsToHide ?? me.account?.hidesOnline === true;
    return html`<label class="check soft">
        <input type="checkbox" .checked=${live(isHidden)} @change=${() => this.#setHidden(!isHidden)} />
        ${msg("Hide me from this list")}
      </label>
      ${isHidden ? html`<p class="soft hint">${msg("This applies on all your devices. Your offers, public games and messages still show your name.")}</p>` : nothing}`;
  }

  /** One request at a time, so that the site takes them in order. */
  async #setHidden(hidden: boolean): Promise<void> {
    this.wantsToHide = hidden;
    const save = this.#lastSave.then(() => me.request("PUT", "me/online", { hidden }));
    this.#lastSave = save;
    const saved = await save;
    if (this.#lastSave === save) this.wantsToHide = undefined;
    if (!saved.ok) showToast({ key: "refusal", text: () => explain(saved.error) });
  }
}
