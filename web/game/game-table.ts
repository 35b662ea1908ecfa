import { localized, msg } from "@lit/localize";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import { BookOpen, Flag, History, Undo2 } from "lucide";
import { statusOf } from "../../engine/match/state.ts";
import "../shell/copy-button.ts";
import { fire } from "../shell/fire.ts";
import { icon } from "../shell/icon.ts";
import { pageKeys } from "../shell/keys.ts";
import { rulesPath } from "../shell/routes.ts";
import "../shell/site-header.ts";
import type { GameView } from "../sources/source.ts";
import { sheets } from "../styles/sheets.ts";
import styles from "./game-table.css?inline";
import "./move-list.ts";
import replayStyles from "./replay-bar.css?inline";
import { replayBar, replayKey } from "./replay-bar.ts";
import { Replay } from "./replay.ts";
import { resignDialog } from "./resign-dialog.ts";
import resultStyles from "./result-card.css?inline";
import { resultCard } from "./result-card.ts";
import { statusLine } from "./status-line.ts";
import troubleStyles from "./trouble.css?inline";
import { trouble } from "./trouble.ts";
import { isPlaying } from "./words.ts";

/** A game that has started, around its board. Fires `move`, `resign`, `undo` and `play-again`. */
@customElement("game-table")
@localized()
export class GameTable extends LitElement {
  static override styles = sheets(replayStyles, resultStyles, troubleStyles, styles);

  @property({ attribute: false }) game!: GameView;
  @property({ type: Boolean }) busy = false;
  /** On a phone the move list takes room from the board, so it is shown only on request. */
  @state() private listing = false;
  @query("dialog") private resignQuestion!: HTMLDialogElement;

  readonly #replay = new Replay(this);

  constructor() {
    super();
    this.addController(pageKeys((event) => replayKey(this.#replay, event)));
  }

  override willUpdate(): void {
    this.#replay.follow(this.game.match);
  }

  override render(): TemplateResult {
    const { game, listing } = this;
    const replay = this.#replay;
    const isOver = statusOf(game.match) === "over";
    // Stepping to the end keeps the replay's buttons under the finger that is stepping.
    const ended = isOver && !replay.isSteered;
    const playing = isPlaying(game) && replay.isPresent;
    return html`<main class="table ${classMap({ listing, ended, playing })}">
      <site-header></site-header>
      ${statusLine(game, replay, () => this.#backToPresent())} ${this.#board()} ${trouble(game)}
      ${isOver && replay.isPresent ? this.#result() : nothing}
      <move-list
        .game=${game}
        .timeline=${replay.timeline}
        .at=${replay.at}
        @go=${this.#goToMove}
      ></move-list>
      ${replayBar(replay)} ${this.#actions()}
      ${isPlaying(game) ? resignDialog(game, () => fire(this, "resign")) : nothing}
    </main>`;
  }

  #board(): TemplateResult {
    const { kit, names, seat, onDevice, pendingMove } = this.game;
    const { position, isPresent, recent } = this.#replay;
    // On a shared screen the hand at the bottom is always the mover's.
    const bottomSeat = onDevice ? (position.toMove ?? undefined) : seat;
    return kit.board({
      position,
      names,
      seat: isPlaying(this.game) ? bottomSeat : undefined,
      you: onDevice ? undefined : seat,
      isPresent,
      recent,
      pendingMove: isPresent ? pendingMove : undefined,
    });
  }

  #result(): TemplateResult {
    const hasPlayed = this.game.onDevice || this.game.seat !== undefined;
    return resultCard(this.game, {
      replay: () => this.#replay.play(),
      playAgain: hasPlayed ? () => fire(this, "play-again") : undefined,
      busy: this.busy,
    });
  }

  #actions(): TemplateResult {
    const { kit, match, link, onDevice } = this.game;
    const undo = html`<button class="button quiet" ?disabled=${match.steps.length < 2} @click=${this.#undo}>
      ${icon(Undo2)}${msg("Undo")}
    </button>`;
    const resign = html`<button class="button quiet" @click=${this.#askToResign}>
      ${icon(Flag)}${msg("Resign")}
    </button>`;
    const playing = isPlaying(this.game);
    return html`<div class="actions">
      ${playing && onDevice ? undo : nothing} ${playing ? resign : nothing}
      ${link ? html`<copy-button .link=${link}></copy-button>` : nothing}
      <a class="minor button quiet" href=${rulesPath(kit.rules.game)} target="_blank">
        ${icon(BookOpen)}<span>${msg("Rules")}</span>
      </a>
      <button
        class="history minor button quiet"
        aria-pressed=${this.listing}
        @click=${() => (this.listing = !this.listing)}
      >
        ${icon(History)}<span>${msg("Moves")}</span>
      </button>
    </div>`;
  }

  #goToMove({ detail }: CustomEvent<number>): void {
    this.#replay.go(detail);
  }

  #backToPresent(): void {
    this.#replay.toPresent();
    this.listing = false;
  }

  #undo(): void {
    this.#replay.toPresent();
    fire(this, "undo");
  }

  /** From the present, so that on a shared screen it is plain who resigns. */
  #askToResign(): void {
    this.#replay.toPresent();
    this.resignQuestion.showModal();
  }
}
