import { localized, msg, str } from "@lit/localize";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { BookOpen, Bot, ExternalLink, Trophy, X } from "lucide";
import { itemAt, range } from "../../../engine/lists.ts";
import { levelAt, seatsForPeople } from "../../../engine/match/bot-seats.ts";
import { belongsTo, freeColours, hostOf, seatOf, occupantOf } from "../../../engine/match/state.ts";
import { isLive } from "../../../engine/match/terms.ts";
import type { Refusal } from "../../../engine/result.ts";
import { colourField } from "../../components/colour-field.ts";
import { guestFields, suggestName, typedGuest } from "../../components/players/guest-fields.ts";
import { errorMessage } from "../../components/refusals.ts";
import { describeTerms } from "../../components/terms.ts";
import type { Seating } from "../../data/game-sources/source.ts";
import { championshipPath, pathOf, rulesPath } from "../../data/paths.ts";
import type { GameView } from "../../table/game-view.ts";
import "../../table/seat-badge.ts";
import { linkButton, submitButton } from "../../ui/button.ts";
import { linkField } from "../../ui/fields.ts";
import { fire } from "../../ui/fire.ts";
import { icon } from "../../ui/icon.ts";
import { listOf } from "../../ui/locale.ts";
import fields from "../../ui/styles/fields.css?inline";
import { sheets } from "../../ui/styles/sheets.ts";
import connectionStyles from "./connection-notice.css?inline";
import { connectionNotice } from "./connection-notice.ts";
import styles from "./waiting-room.css?inline";

/** A game before it starts: its seats, a form for a visitor, and the link for someone seated. Its child is the chat. Fires `ask`. */
@customElement("waiting-room")
@localized()
export class WaitingRoom extends LitElement {
  static override styles = sheets(fields, connectionStyles, styles);

  @property({ attribute: false }) game!: GameView;
  @property({ attribute: false }) seating!: Seating;
  @state() private wanted: string | undefined;
  @state() private busy = false;
  @state() private refusal: Refusal | undefined;

  override render(): TemplateResult {
    const { kit, match, seat } = this.game;
    const { created, seats, cancelled } = match;
    if (cancelled) return this.#cancelled();
    const isSeated = seat !== undefined;
    const options = kit.describeOptions?.(created.options);
    const hasCompany = this.#belongs && (created.reserved || seats.length > 1);
    return html`<section class="card stack halves">
      <div class="stack">
        <div>
          <h1>${this.#heading()}</h1>
          <p class="soft">
            ${msg(str`${kit.title()} for ${created.players}. It starts when every seat is taken.`)}
          </p>
          <p class="soft">${describeTerms(created, "long")}</p>
        </div>
        ${options ? html`<p class="options soft">${options}</p>` : nothing}
        <ol aria-label=${msg("Seats")}>
          ${range(created.players).map((index) => this.#seat(index))}
        </ol>
      </div>
      <div class="stack">
        ${this.#nextStep()} ${connectionNotice(this.game)} ${hasCompany ? html`<slot></slot>` : nothing}
        <div class="more">
          ${isSeated && !created.reserved && !created.rated ? this.#otherSeat() : nothing}
          ${this.#championship()}
          ${linkButton(msg("Rules"), rulesPath(kit.rules.game), { icon: BookOpen, classes: "quiet", newTab: true })}
          ${this.#wayOut()}
        </div>
      </div>
    </section>`;
  }

  get #belongs(): boolean {
    return belongsTo(this.game.match, this.game.social?.me?.id);
  }

  /** Those for people. A bot's seat is empty too until the game starts. */
  get #freeSeats(): number[] {
    const { match } = this.game;
    return seatsForPeople(match.created).filter((each) => !occupantOf(match, each));
  }

  #cancelled(): TemplateResult {
    const { match, names, social } = this.game;
    const player = match.cancelled?.player;
    const name = names[match.created.reserved?.indexOf(player ?? "") ?? seatOf(match, player) ?? -1];
    const byOther =
      seatOf(match, player) === undefined
        ? msg(str`${name} declined the challenge.`)
        : msg(str`${name} called it off.`);
    const who = player === social?.me?.id ? msg("You called it off.") : byOther;
    const why = match.created.championship
      ? msg("The organiser recorded it. The championship's table has the points.")
      : name && who;
    return html`<section class="card stack">
      <div>
        <h1>${match.created.championship ? msg("Decided by forfeit") : msg("This game was cancelled")}</h1>
        <p class="soft">${why}</p>
      </div>
      ${match.created.championship ? this.#championship() : linkButton(msg("Go to the lobby"), pathOf("lobby"), { classes: "primary" })}
    </section>`;
  }

  #heading(): string {
    const { match, names, seat } = this.game;
    const { reserved } = match.created;
    const free = this.#freeSeats;
    if (seat !== undefined) {
      if (reserved) return msg(str`Waiting for ${listOf(free.map((each) => itemAt(names, each)))}`);
      return free.length === 1 ? msg("Waiting for a player") : msg(str`Waiting for ${free.length} players`);
    }
    if (reserved && !this.#belongs) return msg("This game has not started");
    const host = names[seatOf(match, hostOf(match)) ?? -1];
    return host === undefined ? msg("Take a seat") : msg(str`${host} invites you to play`);
  }

  #seat(seat: number): TemplateResult {
    const { kit, match, names, social } = this.game;
    const colour = occupantOf(match, seat)?.colour;
    if (levelAt(match.created, seat))
      return html`<li>${icon(Bot)}<span class="clipped">${names[seat]}</span></li>`;
    if (colour === undefined) {
      const words = match.created.reserved ? msg(html`Kept for <bdi>${names[seat]}</bdi>`) : msg("Free seat");
      return html`<li class="free"><span class="clipped">${words}</span></li>`;
    }
    const isOwn = seat === this.game.seat;
    return html`<li>
      ${kit.emblem(colour)}<bdi class="clipped">${names[seat]}</bdi>
      <seat-badge
        .isHere=${isOwn ? undefined : social?.present?.seats.includes(seat)}
        .rating=${social?.ratings?.[seat]}
      ></seat-badge>
      <span class="soft"
        >${isOwn ? msg(str`You, as ${kit.colourName(colour)}`) : kit.colourName(colour)}</span
      >
    </li>`;
  }

  #nextStep(): TemplateResult | typeof nothing {
    const { created } = this.game.match;
    if (this.game.seat === undefined) return created.reserved && !this.#belongs ? nothing : this.#form();
    if (created.reserved) {
      return html`<p class="soft">
        ${created.clock ? msg("The game is on their home page. You need not wait here, but once it starts your first turn has a time limit.") : msg("The game is on their home page. You need not wait here.")}
      </p>`;
    }
    const offered = isLive(created)
      ? html`${msg(html`The game is in <a class="in-text" href=${pathOf("lobby")} target="_blank">the lobby</a>.`)}
        ${msg("It stays there while its host is on this page. Once it starts, each player has a minute for a first turn.")}`
      : msg("The game is in the lobby. You need not wait here.");
    return html`${created.listed ? html`<p>${offered}</p>` : nothing}${linkField(msg("Send this link to invite someone"), this.game.link ?? "")}`;
  }

  #championship(): TemplateResult | typeof nothing {
    const { championship } = this.game.match.created;
    return championship
      ? linkButton(msg("Championship"), championshipPath(championship), { icon: Trophy, classes: "quiet" })
      : nothing;
  }

  #wayOut(): TemplateResult | typeof nothing {
    const { match, seat, social } = this.game;
    const { reserved, championship } = match.created;
    const button = (type: "leave" | "cancel", label: string): TemplateResult =>
      html`<button class="button quiet" @click=${() => fire(this, "ask", { type })}>
        ${icon(X)}${label}
      </button>`;
    if (seat === undefined)
      return this.#belongs && !championship ? button("cancel", msg("Decline")) : nothing;
    const mayCancel = !championship && (reserved || hostOf(match) === social?.me?.id);
    return mayCancel ? button("cancel", msg("Cancel game")) : button("leave", msg("Leave"));
  }

  #otherSeat(): TemplateResult {
    const isLast = this.#freeSeats.length === 1;
    return linkButton(
      isLast ? msg("Open the other seat in a new tab") : msg("Open another seat in a new tab"),
      this.seating.otherGuestPath,
      { icon: ExternalLink, classes: "other-seat quiet", newTab: true },
    );
  }

  /** The colour asked for, unless somebody has taken it meanwhile. */
  get #colour(): string {
    const free = freeColours(this.game.match);
    return free.find((colour) => colour === this.wanted) ?? itemAt(free, 0);
  }

  #form(): TemplateResult {
    const free = freeColours(this.game.match);
    const choice = {
      chosen: this.#colour,
      choose: (colour: string) => (this.wanted = colour),
      isTaken: (colour: string) => !free.includes(colour),
    };
    const busy = this.busy || this.game.pending?.some(({ type }) => type === "join");
    return html`<form class="stack" @submit=${this.#join}>
      ${colourField(this.game.kit, choice)} ${guestFields(this.game.social?.me?.name, suggestName())}
      ${errorMessage(this.refusal)}
      ${submitButton(busy ? msg("Joining…") : msg("Join the game"), { classes: "primary", disabled: busy })}
    </form>`;
  }

  async #join(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const guest = typedGuest(event.target as HTMLFormElement, this.game.social?.me?.name ?? suggestName());
    this.refusal = guest.ok ? undefined : guest.error;
    if (!guest.ok) return;
    this.busy = true;
    this.refusal = await this.seating.join(guest.value, this.#colour);
    this.busy = false;
  }
}
