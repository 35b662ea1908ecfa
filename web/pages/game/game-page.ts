import { localized } from "@lit/localize";
import { html, LitElement, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { until } from "lit/directives/until.js";
import type { Level } from "../../../engine/bots/levels.ts";
import { itemAt } from "../../../engine/lists.ts";
import { isSolo } from "../../../engine/match/bot-seats.ts";
import { refused, type Result } from "../../../engine/result.ts";
import "../../components/page-frame/plain-page.ts";
import { BOT_LOAD_FAILED } from "../../data/bots/bot-search.ts";
import type { GameRequest } from "../../data/game-sources/source.ts";
import { gamePath, type GameRoute } from "../../data/paths.ts";
import { joinOnArrival } from "../../data/pending-commands.ts";
import { site } from "../../data/site.ts";
import { OWN_SLOT } from "../../data/storage/guests.ts";
import { pageTitle } from "../../table/game-text.ts";
import type { GameView } from "../../table/game-view.ts";
import { SourceController } from "../../table/source-controller.ts";
import { navigate } from "../../ui/navigation.ts";
import { setTitle } from "../../ui/title.ts";
import "./chat-panel.ts";
import { alertOfEvents } from "./event-alerts.ts";
import "./game-table.ts";
import type * as NextGames from "./next-game.ts";

/** An offer to the site's computer would wait for as long as the network is gone, and this device has the computer too. */
async function needsOfflineRematch({ match: { created } }: GameView): Promise<boolean> {
  if (!isSolo(created) || created.rated) return false;
  return !(await site.connectivity.unlessLost(() => site.get("health")))?.ok;
}

/** Plays, watches or replays a game from any source. */
@customElement("game-page")
@localized()
export class GamePage extends LitElement {
  @property({ attribute: false }) route!: GameRoute;
  @state() private busy = false;

  readonly #controller = new SourceController(this);

  eventsArrived(game: GameView, before: GameView): void {
    if (game.match.rematch && !before.match.rematch && game.seat !== undefined)
      this.#joinRematch(game, game.match.rematch, game.seat);
    else alertOfEvents(game, before);
  }

  override updated(): void {
    if (this.#controller.game) setTitle(...pageTitle(this.#controller.game));
  }

  override render(): TemplateResult {
    const { game, source, state: current } = this.#controller;
    if (!game) return html`<plain-page .notice=${current.kind}></plain-page>`;
    const seating = game.match.steps.length === 0 ? source?.seating : undefined;
    const chat =
      game.social &&
      html`<chat-panel
        .game=${game}
        .say=${source?.say?.bind(source)}
        @show-earlier=${() => source?.showEarlierChat?.()}
      ></chat-panel>`;
    if (seating && !customElements.get("waiting-room")) return this.#loadWaitingRoom();
    if (seating) {
      return html`<plain-page>
        <waiting-room .game=${game} .seating=${seating} @request=${this.#send}>${chat}</waiting-room>
      </plain-page>`;
    }
    return html`<game-table
      .route=${this.route}
      .game=${game}
      .busy=${this.busy}
      @move=${({ detail }: CustomEvent<string>) => source?.move?.(detail)}
      @resign=${() => source?.resign?.()}
      @undo=${() => source?.undo?.()}
      @request=${this.#send}
      @play-again=${() => this.#goTo((next) => next.playAgain(game))}
      @play-level=${({ detail }: CustomEvent<Level>) => this.#goTo((next) => next.playLevel(game, this.#slot, detail))}
      @continue-offline=${() => this.#goTo((next) => next.continueOffline(game))}
      @no-hint=${() => this.#controller.showRefusal(BOT_LOAD_FAILED)}
      >${chat}</game-table
    >`;
  }

  async #send({ detail: request }: CustomEvent<GameRequest>): Promise<void> {
    const { game, source } = this.#controller;
    const isRematch = request.type === "offer" && request.offer === "rematch";
    if (isRematch && game && (await needsOfflineRematch(game)))
      await this.#goTo((next) => next.rematchOffline(game));
    else if (this.isConnected) source?.send?.(request);
  }

  #loadWaitingRoom(): TemplateResult {
    const loaded = import("./waiting-room.ts").then(
      () => (this.requestUpdate(), "loading"),
      () => "unreadable",
    );
    return html`<plain-page .notice=${until(loaded, "loading")}></plain-page>`;
  }

  get #slot(): number {
    return this.route.page === "online" ? this.route.slot : OWN_SLOT;
  }

  #joinRematch({ match }: GameView, rematch: string, seat: number): void {
    const { player, colour } = itemAt(match.seats, seat);
    joinOnArrival(rematch, player, colour);
    navigate(gamePath(rematch, this.#slot));
  }

  /** `start` starts a game and returns its page. */
  async #goTo(start: (next: typeof NextGames) => Result<string> | Promise<Result<string>>): Promise<void> {
    if (this.busy || !this.isConnected) return;
    this.busy = true;
    const path = await import("./next-game.ts").then(start, () => refused(BOT_LOAD_FAILED));
    this.busy = false;
    if (!path.ok) this.#controller.showRefusal(path.error);
    else if (this.isConnected) navigate(path.value);
  }
}
