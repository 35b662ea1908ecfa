import { localized, msg } from "@lit/localize";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Level } from "../../engine/bots/levels.ts";
import type { Result } from "../../engine/result.ts";
import { NO_COMPUTER } from "../bots/words.ts";
import { reloadLatest } from "../offline/reload.ts";
import "../shell/plain-page.ts";
import { navigate, type GameRoute } from "../shell/routes.ts";
import { setTitle } from "../shell/title.ts";
import { OnlineGame } from "../sources/online-game.ts";
import type { BareView, Company, Request } from "../sources/source.ts";
import { sheets } from "../styles/sheets.ts";
import styles from "./game-page.css?inline";
import "./game-table.ts";
import { SourceController, type OpenSource } from "./source-controller.ts";
import { SurroundingsLoader, type Surroundings } from "./surroundings-loader.ts";
import { isPlaying, pageTitle } from "./words.ts";

async function sourceFor(route: GameRoute): Promise<OpenSource> {
  if (route.page === "online") return (listener) => new OnlineGame(route.id, route.slot, listener);
  if (route.page === "sample") {
    const { sampleGame } = await import("../sources/sample-game.ts");
    return (listener) => sampleGame(route.id, listener);
  }
  const { DeviceGame } = await import("../sources/device-game.ts");
  return (listener) => new DeviceGame(route.id, listener);
}

export const gamePage = async (route: GameRoute): Promise<TemplateResult> =>
  html`<game-page .route=${route} .open=${await sourceFor(route)}></game-page>`;

const incomplete = (): TemplateResult =>
  html`<p class="incomplete toast" role="alert">
    ${msg("The moves and the chat could not be loaded.")}
    <button class="button primary" @click=${reloadLatest}>${msg("Reload")}</button>
  </p>`;

/** Plays, watches or replays a game from any source. */
@customElement("game-page")
@localized()
export class GamePage extends LitElement {
  static override styles = sheets(styles);

  @property({ attribute: false }) route!: GameRoute;
  @property({ attribute: false }) open!: OpenSource;
  @state() private busy = false;

  readonly #game = new SourceController(this);
  readonly #loader = new SurroundingsLoader(this);
  #surroundings: Surroundings | undefined;
  /** A player whose clock may be running waits for nothing but the board. Anyone else gets the page whole. */
  #isBoardFirst = false;

  eventsArrived(game: BareView, before: BareView): void {
    const { match, seat } = game;
    if (match.rematch && !before.match.rematch && seat !== undefined)
      return void this.#goOn(this.#game.source?.playAgain?.());
    const kit = this.#surroundings?.kit;
    if (kit) this.#surroundings?.tellNews({ ...game, kit }, { ...before, kit });
  }

  override willUpdate(): void {
    const game = this.#current;
    if (!game) return;
    this.#isBoardFirst ||= game.company !== undefined && isPlaying(game) && !this.route.isStudied;
    if (this.#surroundings) return;
    this.#surroundings = this.#loader.for(game.kit, this.#isBoardFirst);
    const company = (): Company | undefined => this.#current?.company;
    const isOpen = (): boolean => this.renderRoot.querySelector("chat-panel")?.checkVisibility?.() ?? false;
    if (this.#surroundings) this.addController(this.#surroundings.chatVoice(company, isOpen));
  }

  override updated(): void {
    if (this.#current) setTitle(...pageTitle(this.#current));
  }

  override render(): TemplateResult {
    const { state: current, refusal } = this.#game;
    const [game, surroundings, { hasFailed }] = [this.#current, this.#surroundings, this.#loader];
    const isShown = game && (surroundings || this.#isBoardFirst);
    const notice = current.kind === "ready" ? (hasFailed ? "unreadable" : "loading") : current.kind;
    return html`
      ${isShown ? this.#ready(game, surroundings) : html`<plain-page .notice=${notice}></plain-page>`}
      ${refusal && surroundings?.refusalToast(refusal, surroundings.kit)}
      ${isShown && hasFailed ? incomplete() : nothing}
    `;
  }

  get #current(): BareView | undefined {
    const { state: current } = this.#game;
    return current.kind === "ready" ? current.game : undefined;
  }

  #ready(game: BareView, surroundings: Surroundings | undefined): unknown {
    const { source } = this.#game;
    const whole = surroundings && { ...game, kit: surroundings.kit };
    const seating = game.match.steps.length === 0 ? source?.seating : undefined;
    const ask = ({ detail }: CustomEvent<Request>): void => source?.ask?.(detail);
    const chat =
      whole?.company &&
      html`<chat-panel
        .game=${whole}
        .say=${source?.say?.bind(source)}
        @show-earlier=${() => source?.showEarlierChat?.()}
      ></chat-panel>`;
    if (seating) {
      return html`<plain-page
        >${whole && html`<waiting-room .game=${whole} .seating=${seating} @ask=${ask}>${chat}</waiting-room>`}</plain-page
      >`;
    }
    if (whole && this.route.isStudied) return surroundings.studyOf(whole, this.route);
    return html`<game-table
      .route=${this.route}
      .game=${game}
      .surroundings=${surroundings}
      .busy=${this.busy}
      @move=${({ detail }: CustomEvent<string>) => source?.move?.(detail)}
      @resign=${() => source?.resign?.()}
      @undo=${() => source?.undo?.()}
      @ask=${ask}
      @play-again=${() => this.#goOn(source?.playAgain?.())}
      @play-level=${({ detail }: CustomEvent<Level>) => this.#goOn(source?.playLevel?.(detail))}
      @no-hint=${() => this.#game.show(NO_COMPUTER)}
      >${chat}</game-table
    >`;
  }

  async #goOn(nextGame: Promise<Result<string>> | undefined): Promise<void> {
    this.busy = true;
    const path = await nextGame;
    this.busy = false;
    if (!path?.ok) this.#game.show(path?.error);
    else if (this.isConnected) navigate(path.value);
  }
}
