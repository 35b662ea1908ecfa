import { localized, msg, str } from "@lit/localize";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { Eye, Plus, Zap } from "lucide";
import type { GameCard } from "../../engine/protocol/cards.ts";
import type { Player } from "../../engine/protocol/players.ts";
import type { Kit } from "../kit.ts";
import { newGameDialog } from "../new-game/new-game-dialog.ts";
import type { Purpose } from "../new-game/purposes.ts";
import { gameFilter, kitOf, playersOf, seatedNames } from "../shell/cards.ts";
import { selectField } from "../shell/fields.ts";
import { factLine } from "../shell/facts.ts";
import { suggestName } from "../shell/guest-fields.ts";
import { icon } from "../shell/icon.ts";
import { empty, whenLoaded } from "../shell/loading.ts";
import { playerLink } from "../shell/people.ts";
import { gamePath, navigate } from "../shell/routes.ts";
import { termFacts } from "../shell/terms.ts";
import { setTitle } from "../shell/title.ts";
import { me } from "../sources/me.ts";
import { ensureGuest, joinOnArrival, needsJoinCode } from "../sources/site.ts";
import { OWN_SLOT } from "../storage/guests.ts";
import fields from "../styles/fields.css?inline";
import room from "../styles/room.css?inline";
import { sheets } from "../styles/sheets.ts";
import { LobbyController, type LobbyLists } from "./lobby-controller.ts";

const CLOCKS = ["any", "fischer", "tournament", "days", "none"] as const;
type ClockFilter = (typeof CLOCKS)[number];

const clockWords = (clock: ClockFilter): string =>
  ({
    any: msg("Any clock"),
    fischer: msg("Minutes"),
    tournament: msg("Tournament"),
    days: msg("Days"),
    none: msg("No clock"),
  })[clock];

/** The open games, and those in progress. */
@customElement("lobby-panel")
@localized()
export class LobbyPanel extends LitElement {
  static override styles = sheets(fields, room);

  @property({ attribute: false }) kits: readonly Kit[] = [];
  @property({ type: Boolean, attribute: "whole-page" }) isWholePage = false;
  @state() private game: string | undefined;
  @state() private clock: ClockFilter = "any";
  @state() private asking: Purpose | undefined;
  @state() private joining = false;

  readonly #lobby = new LobbyController(this);

  override updated(): void {
    if (this.isWholePage) setTitle(msg("Lobby"));
  }

  override render(): TemplateResult {
    const clocks = {
      values: CLOCKS,
      chosen: this.clock,
      choose: (clock: ClockFilter) => (this.clock = clock),
    };
    return html`<div class="stack ${this.isWholePage ? "page" : ""}">
        <div class="heading">
          ${this.isWholePage ? html`<h1>${msg("Lobby")}</h1>` : html`<h2>${msg("Lobby")}</h2>`}
          <div class="buttons">
            <button class="button primary" @click=${() => (this.asking = "quick")}>
              ${icon(Zap)}${msg("Quick game")}
            </button>
            <button class="button" @click=${() => (this.asking = "lobby")}>
              ${icon(Plus)}${msg("Offer a game")}
            </button>
          </div>
        </div>
        <div class="filters">
          ${gameFilter(this.kits, this.game, (game) => (this.game = game))}
          ${selectField(msg("Clock"), clocks, clockWords)}
        </div>
        ${whenLoaded(
          this.#lobby.lists,
          () => this.#lobby.reload(),
          (lists) => this.#lists(lists),
        )}
      </div>
      ${newGameDialog(this.#kitsWantedFirst, this.asking, () => (this.asking = undefined))}`;
  }

  get #kitsWantedFirst(): Kit[] {
    return this.kits.toSorted(
      (a, b) => Number(b.rules.game === this.game) - Number(a.rules.game === this.game),
    );
  }

  #lists({ games, playing, hasMore }: LobbyLists): TemplateResult {
    const everyone = [...games, ...playing].flatMap(playersOf);
    const isWanted = ({ game, clock }: GameCard): boolean =>
      (this.game ?? game) === game && ["any", clock?.kind ?? "none"].includes(this.clock);
    const noneFits = hasMore
      ? msg("None with this game and clock so far.")
      : msg("None with this game and clock.");
    const list = (label: string, cards: readonly GameCard[], none: string): TemplateResult => {
      const shown = cards.filter(isWanted);
      return html`<section class="stack" aria-label=${label}>
        <h3>${label}</h3>
        ${
          shown.length === 0
            ? empty(cards.length > 0 ? noneFits : none)
            : html`<ul class="rows">
                ${repeat(
                  shown,
                  ({ id }) => id,
                  (card) => this.#row(card, everyone),
                )}
              </ul>`
        }
      </section>`;
    };
    return html`<div class="columns">
        ${list(msg("Open games"), games, msg("Nobody is waiting just now. Offer a game, and others will see it here."))}
        ${list(msg("In progress"), playing, msg("No game is being played just now."))}
      </div>
      ${hasMore ? html`<button class="more button" @click=${() => this.#lobby.showMore()}>${msg("Show more")}</button>` : nothing}`;
  }

  #row(card: GameCard, everyone: readonly Player[]): TemplateResult | typeof nothing {
    const kit = kitOf(this.kits, card.game);
    if (!kit) return nothing;
    const seated = playersOf(card);
    const seats =
      card.status === "waiting" && card.players > 2
        ? [msg(str`${card.seats.filter(Boolean).length} of ${card.players} seats taken`)]
        : [];
    const link = (label: unknown): TemplateResult =>
      html`<a class="button" href=${gamePath(card.id)}>${label}</a>`;
    const way =
      card.status === "waiting"
        ? html`<button class="button primary" ?disabled=${this.joining} @click=${() => this.#join(card.id)}>
            ${msg("Join")}
          </button>`
        : link(html`${icon(Eye)}${msg("Watch")}`);
    return html`<li class="row">
      <div class="what">
        ${seatedNames(kit, card, (player) => playerLink(player, everyone))}
        <p class="soft">${factLine(kit.title(), ...termFacts(card), ...seats)}</p>
      </div>
      ${seated.some(({ id }) => id === me.guest?.id) ? link(msg("Return")) : way}
    </li>`;
  }

  /** A newcomer gets a name that can be changed later. If that takes a join code, or fails, the game's own form asks. */
  async #join(game: string): Promise<void> {
    this.joining = true;
    const guest = needsJoinCode(me.guest !== undefined)
      ? undefined
      : await ensureGuest(OWN_SLOT, { name: suggestName() });
    if (guest?.ok) joinOnArrival(game, guest.value.id);
    navigate(gamePath(game));
  }
}
