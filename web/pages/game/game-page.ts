import { localized } from "@lit/localize";
import { html, LitElement, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Level } from "../../../engine/bots/levels.ts";
import "../../components/page-frame/plain-page.ts";
import { setTitle } from "../../ui/title.ts";
import { BOT_LOAD_FAILED } from "../../data/bots/worker-search.ts";
import type { GameRequest } from "../../data/game-sources/source.ts";
import type { GameRoute } from "../../data/paths.ts";
import { OWN_SLOT } from "../../data/storage/guests.ts";
import { pageTitle } from "../../table/game-text.ts";
import type { GameView } from "../../table/game-view.ts";
import { SourceController } from "../../table/source-controller.ts";
import { navigate } from "../../ui/navigation.ts";
import "./chat-panel.ts";
import { alertOfEvents } from "./event-alerts.ts";
import "./game-table.ts";
import {
  continueOffline,
  needsOfflineRematch,
  playAgain,
  playLevel,
  rematchOffline,
  type NextGame,
} from "./next-game.ts";
import "./waiting-room.ts";

/** Plays, watches or replays a game from any source. */
@customElement("game-page")
@localized()
export class GamePage extends LitElement {
  @property({ attribute: false }) route!: GameRoute;
  @state() private busy = false;

  readonly #controller = new SourceController(this);

  eventsArrived(game: GameView, before: GameView): void {
    if (game.match.rematch && !before.match.rematch && game.seat !== undefined) void this.#goTo(playAgain);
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
    if (seating) {
      return html`<plain-page>
        <waiting-room .game=${game} .seating=${seating} @ask=${this.#ask}>${chat}</waiting-room>
      </plain-page>`;
    }
    return html`<game-table
      .route=${this.route}
      .game=${game}
      .busy=${this.busy}
      @move=${({ detail }: CustomEvent<string>) => source?.move?.(detail)}
      @resign=${() => source?.resign?.()}
      @undo=${() => source?.undo?.()}
      @ask=${this.#ask}
      @play-again=${() => this.#goTo(playAgain)}
      @play-level=${({ detail }: CustomEvent<Level>) => this.#goTo((shown, slot) => playLevel(shown, slot, detail))}
      @continue-offline=${() => this.#goTo(continueOffline)}
      @no-hint=${() => this.#controller.showRefusal(BOT_LOAD_FAILED)}
      >${chat}</game-table
    >`;
  }

  async #ask({ detail: request }: CustomEvent<GameRequest>): Promise<void> {
    const { game, source } = this.#controller;
    const isRematch = request.type === "offer" && request.offer === "rematch";
    if (isRematch && game && (await needsOfflineRematch(game))) await this.#goTo(rematchOffline);
    else if (this.isConnected) source?.ask?.(request);
  }

  async #goTo(start: NextGame): Promise<void> {
    const [{ game }, { route }] = [this.#controller, this];
    if (!game || this.busy || !this.isConnected) return;
    this.busy = true;
    const path = await start(game, route.page === "online" ? route.slot : OWN_SLOT);
    this.busy = false;
    if (!path.ok) this.#controller.showRefusal(path.error);
    else if (this.isConnected) navigate(path.value);
  }
}
