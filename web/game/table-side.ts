import { msg } from "@lit/localize";
import { html, nothing, unsafeCSS, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { BookOpen, Flag, History, MessageCircle, Undo2, type IconNode } from "lucide";
import { stepBeforeLastHumanAction } from "../../engine/match/decide.ts";
import { statusOf } from "../../engine/match/state.ts";
import type { Kit } from "../kit.ts";
import { fire } from "../shell/fire.ts";
import { icon } from "../shell/icon.ts";
import { pathOfGame, rulesPath } from "../shell/routes.ts";
import { me } from "../sources/me.ts";
import type { GameView, Request } from "../sources/source.ts";
import { isMuted } from "../storage/muted.ts";
import { tellPlace } from "./announcements.ts";
import { hintButton, newGameButton } from "./bot-buttons.ts";
import { commentary } from "./commentary.ts";
import { gameFacts } from "./game-facts.ts";
import type { GameTable } from "./game-table.ts";
import { allowsHints, Hints } from "./hints.ts";
import "./move-list.ts";
import offerStyles from "./offers.css?inline";
import { offerBar, offerMenu } from "./offers.ts";
import { playsOnlyMove } from "./only-move.ts";
import replayStyles from "./replay-bar.css?inline";
import { replayBar } from "./replay-bar.ts";
import { replayKeys } from "./replay-keys.ts";
import type { Replay } from "./replay.ts";
import { resignDialog } from "./resign-dialog.ts";
import resultStyles from "./result-card.css?inline";
import { resultCard, type ResultActions } from "./result-card.ts";
import { eventsTab, shareButton, shareDialog, studyLink } from "./study-ways.ts";
import { tableKeys, welcome } from "./table-keys.ts";
import styles from "./table-side.css?inline";
import { isPlaying } from "./words.ts";

type Panel = "moves" | "chat" | "events";

export const sideStyles = [replayStyles, resultStyles, offerStyles, styles].map((css) => unsafeCSS(css));

/** All of a table but its board and status: the result, the lists, the offers, the buttons, and what a screen reader is told. */
export class TableSide {
  panel: Panel = "moves";
  /** On a phone the panel takes room from the board, so it is shown only on request. */
  isListing = false;
  readonly hints: Hints;
  readonly #table: GameTable;
  readonly #replay: Replay;
  readonly #kit: Kit;
  #game!: GameView;
  #read: string | undefined;
  #isSharing = false;

  constructor(table: GameTable, replay: Replay, kit: Kit) {
    this.#table = table;
    this.#replay = replay;
    this.#kit = kit;
    this.hints = new Hints(table);
    table.addController(me.followedBy(table));
    table.addController(
      playsOnlyMove(
        () => table.game,
        (move) => fire(table, "move", move),
      ),
    );
    table.addController(replayKeys(() => replay));
    table.addController(tableKeys(() => this.#game, replay));
    // The page tells the moves of the present as they arrive.
    const place = (): number | "present" => (replay.isSteered ? replay.at : "present");
    table.addController(commentary(place, () => tellPlace(this.#game, replay)));
    void table.updateComplete.then(() => welcome(this.#game, replay));
  }

  render(): TemplateResult {
    const game = (this.#game = { ...this.#table.game, kit: this.#kit });
    const replay = this.#replay;
    if (this.panel === "chat") this.#read = this.#lastHeard;
    return html`
      ${statusOf(game.match) === "over" && replay.isPresent ? resultCard(game, this.#onwards) : nothing}
      ${this.#tabs()} ${game.company ? html`<slot></slot>${offerBar(game, this.#ask)}` : nothing}
      <move-list
        ?hidden=${this.panel === "events"}
        .game=${game}
        .timeline=${replay.timeline}
        .at=${replay.at}
        @go=${({ detail }: CustomEvent<number>) => replay.go(detail)}
      ></move-list>
      ${this.panel === "events" ? eventsTab(game, replay.at, (move) => replay.go(move)) : nothing}
      ${replayBar(replay, isPlaying(game) ? this.#studyAndShare("square") : nothing)} ${this.#actions()}
      ${this.#isSharing ? shareDialog(game, replay, () => this.#share(false)) : nothing}
      ${isPlaying(game) ? resignDialog(game, () => fire(this.#table, "resign")) : nothing}
    `;
  }

  close(): void {
    this.#show("moves", false);
  }

  get #onwards(): ResultActions {
    return {
      replay: () => this.#replay.play(),
      playAgain: () => fire(this.#table, "play-again"),
      playLevel: (level) => fire(this.#table, "play-level", level),
      ask: this.#ask,
      reviewPath: pathOfGame(this.#table.route, "/study", { review: "" }),
      busy: this.#table.busy,
    };
  }

  #studyAndShare(look: "square" | "labelled"): TemplateResult {
    const path = pathOfGame(this.#table.route, "/study", { move: String(this.#replay.at) });
    return html`${studyLink(this.#game, path, look)}${shareButton(() => this.#share(true), look)}`;
  }

  #actions(): TemplateResult {
    const { kit, match, onDevice, company } = this.#game;
    const undo = html`<button
      class="button quiet"
      ?disabled=${!stepBeforeLastHumanAction(match)}
      @click=${() => this.#undo()}
    >
      ${icon(Undo2)}<span>${msg("Undo")}</span>
    </button>`;
    const resign = html`<button class="resign button quiet" @click=${() => this.#askToResign()}>
      ${icon(Flag)}<span>${msg("Resign")}</span>
    </button>`;
    const playing = isPlaying(this.#game);
    const opener = (panel: Panel, sign: IconNode, label: string): TemplateResult =>
      html`<button
        class="opener minor button quiet"
        aria-pressed=${this.#isOpen(panel)}
        @click=${() => this.#toggle(panel)}
      >
        ${icon(sign)}<span>${label}</span>${panel === "chat" ? this.#unread() : nothing}
      </button>`;
    const hinting = playing && allowsHints(this.#game);
    return html`<div class="actions ${classMap({ hinting })}">
      ${hinting ? hintButton(this.#game, this.hints, this.#askForHint) : nothing}
      ${playing && onDevice ? undo : nothing} ${playing ? resign : nothing}
      ${playing && company ? offerMenu(this.#game, this.#ask) : nothing}
      ${playing ? nothing : (newGameButton(this.#game, this.#onwards) ?? this.#studyAndShare("labelled"))}
      <a
        class="rules minor button quiet"
        href=${rulesPath(kit.rules.game)}
        target="_blank"
        title=${msg("Rules")}
      >
        ${icon(BookOpen)}<span>${msg("Rules")}</span>
      </a>
      ${opener("moves", History, msg("Moves"))}
      ${company ? opener("chat", MessageCircle, msg("Chat")) : nothing}
    </div>`;
  }

  #tabs(): TemplateResult {
    const { company } = this.#game;
    const tab = (panel: Panel, label: string): TemplateResult =>
      html`<button
        class="tab ${panel}"
        aria-pressed=${this.panel === panel}
        @click=${() => this.#show(panel, this.isListing)}
      >
        ${label}${panel === "chat" ? this.#unread() : nothing}
      </button>`;
    return html`<div class="tabs">
      ${tab("moves", msg("Moves"))}${company ? tab("chat", msg("Chat")) : nothing}${tab("events", msg("Events"))}
      ${company ? gameFacts(this.#game) : nothing}
    </div>`;
  }

  /** The latest message of someone else, unless they are muted. */
  get #lastHeard(): string | undefined {
    const { messages = [], me: own } = this.#game.company ?? {};
    return messages.findLast(({ player }) => player !== own?.id && !isMuted(player))?.id;
  }

  #unread(): TemplateResult | typeof nothing {
    return this.#lastHeard === undefined || this.#lastHeard === this.#read
      ? nothing
      : html`<i class="unread" role="img" aria-label=${msg("new messages")}></i>`;
  }

  /** The moves and the events share one opener. */
  #isOpen(panel: Panel): boolean {
    return this.isListing && (this.panel === "chat") === (panel === "chat");
  }

  #toggle(panel: Panel): void {
    if (this.#isOpen(panel)) this.close();
    else this.#show(panel, true);
  }

  #show(panel: Panel, isListing: boolean): void {
    [this.panel, this.isListing] = [panel, isListing];
    this.#table.requestUpdate();
  }

  #share(isSharing: boolean): void {
    this.#isSharing = isSharing;
    this.#table.requestUpdate();
  }

  readonly #ask = (request: Request): void => fire(this.#table, "ask", request);

  readonly #askForHint = async (): Promise<void> => {
    this.#replay.toPresent();
    this.close();
    if (!(await this.hints.ask(this.#game.match))) fire(this.#table, "no-hint");
  };

  #undo(): void {
    this.#replay.toPresent();
    fire(this.#table, "undo");
  }

  /** From the present, so that on a shared screen it is plain who resigns. */
  #askToResign(): void {
    this.#replay.toPresent();
    this.#table.renderRoot.querySelector("dialog")?.showModal();
  }
}
