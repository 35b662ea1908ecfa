import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { Eye, Plus, Zap } from "lucide";
import type { GameCard } from "../../../engine/protocol/cards.ts";
import type { Player } from "../../../engine/protocol/players.ts";
import { me } from "../../data/me.ts";
import { gamePath } from "../../data/paths.ts";
import { joinOnArrival } from "../../data/pending-commands.ts";
import { ensureGuest, needsJoinCode } from "../../data/session.ts";
import { OWN_SLOT } from "../../data/storage/guests.ts";
import type { GameKit } from "../../games/kit.ts";
import { button, linkButton } from "../../ui/button.ts";
import { factLine } from "../../ui/facts.ts";
import { selectField } from "../../ui/fields.ts";
import { buttonRow, empty, listRow, rowList } from "../../ui/list.ts";
import { navigate } from "../../ui/navigation.ts";
import { gameFilter, kitOf, playersOf, seatedNames } from "../lists/game-card-parts.ts";
import { renderResult } from "../loading.ts";
import type { FormKind } from "../new-game/forms.ts";
import { newGameDialog } from "../new-game/new-game-dialog.ts";
import { PageElement } from "../page-frame/page-element.ts";
import { suggestName } from "../players/guest-fields.ts";
import { playerLink } from "../players/player-name.ts";
import { termFacts } from "../terms.ts";
import { LobbyController, type LobbyLists } from "./lobby-controller.ts";

const CLOCKS = ["any", "fischer", "tournament", "days", "none"] as const;
type ClockFilter = (typeof CLOCKS)[number];

const describeClockFilter = (clock: ClockFilter): string =>
  ({
    any: msg("Any clock"),
    fischer: msg("Minutes"),
    tournament: msg("Tournament"),
    days: msg("Days"),
    none: msg("No clock"),
  })[clock];

/** The open games, and those in progress. */
@customElement("lobby-panel")
export class LobbyPanel extends PageElement {
  @state() private game: string | undefined;
  @state() private clock: ClockFilter = "any";
  @state() private asking: FormKind | undefined;
  @state() private joining = false;

  readonly #lobby = new LobbyController(this);

  protected readonly heading = (): string => msg("Lobby");

  protected content(): unknown {
    const choose = (clock: ClockFilter): void => void (this.clock = clock);
    const buttons = buttonRow(
      button(msg("Quick game"), () => (this.asking = "quick"), { icon: Zap, classes: "primary" }),
      button(msg("Offer a game"), () => (this.asking = "lobby"), { icon: Plus }),
    );
    return html`${this.headingRow(buttons)}
      <div class="filters">
        ${gameFilter(this.kits, this.game, (game) => (this.game = game))}
        ${selectField(msg("Clock"), { values: CLOCKS, chosen: this.clock, choose }, describeClockFilter)}
      </div>
      ${renderResult(this.#lobby, (lists) => this.#lists(lists))}
      ${newGameDialog(this.#kitsWantedFirst, this.asking, () => (this.asking = undefined))}`;
  }

  get #kitsWantedFirst(): GameKit[] {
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
    const row = (card: GameCard): unknown => this.#row(card, everyone);
    const list = (label: string, cards: readonly GameCard[], none: string): TemplateResult => {
      const shown = cards.filter(isWanted);
      return html`<section class="stack" aria-label=${label}>
        <h3>${label}</h3>
        ${shown.length > 0 ? rowList(shown, ({ id }) => id, row) : empty(cards.length > 0 ? noneFits : none)}
      </section>`;
    };
    return html`<div class="columns">
        ${list(msg("Open games"), games, msg("Nobody is waiting just now. Offer a game, and others will see it here."))}
        ${list(msg("In progress"), playing, msg("No game is being played just now."))}
      </div>
      ${hasMore ? button(msg("Show more"), () => this.#lobby.showMore(), { classes: "more" }) : nothing}`;
  }

  #row(card: GameCard, everyone: readonly Player[]): TemplateResult | typeof nothing {
    const kit = kitOf(this.kits, card.game);
    if (!kit) return nothing;
    const seated = playersOf(card);
    const seats =
      card.status === "waiting" && card.players > 2
        ? [msg(str`${card.seats.filter(Boolean).length} of ${card.players} seats taken`)]
        : [];
    const path = gamePath(card.id);
    const enter = seated.some(({ id }) => id === me.guest?.id)
      ? linkButton(msg("Return"), path)
      : card.status === "waiting"
        ? button(msg("Join"), () => this.#join(card.id), { classes: "primary", disabled: this.joining })
        : linkButton(msg("Watch"), path, { icon: Eye });
    const names = seatedNames(kit, card, (player) => playerLink(player, everyone));
    return listRow(names, factLine(kit.title(), ...termFacts(card), ...seats), enter);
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
