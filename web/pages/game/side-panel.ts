import { msg } from "@lit/localize";
import type { LitElement } from "lit";
import { html, nothing, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { BookOpen, Flag, History, MessageCircle, Undo2, type IconNode } from "lucide";
import { stepBeforeLastHumanAction } from "../../../engine/match/decide.ts";
import { statusOf } from "../../../engine/match/state.ts";
import type { GameRequest } from "../../data/game-sources/source.ts";
import { me } from "../../data/me.ts";
import { pathOfGame, rulesPath, type GameRoute } from "../../data/paths.ts";
import { isMuted } from "../../data/storage/muted.ts";
import { announceChanges } from "../../table/announce-changes.ts";
import { describeReplayPosition } from "../../table/announcements.ts";
import { isPlaying } from "../../table/game-text.ts";
import type { GameView } from "../../table/game-view.ts";
import "../../table/moves/move-list.ts";
import replayStyles from "../../table/replay/replay-bar.css?inline";
import { replayBar } from "../../table/replay/replay-bar.ts";
import { replayKeys } from "../../table/replay/replay-keys.ts";
import type { Replay } from "../../table/replay/replay.ts";
import styles from "../../table/side-panel.css?inline";
import { button, linkButton } from "../../ui/button.ts";
import { fire } from "../../ui/fire.ts";
import { icon } from "../../ui/icon.ts";
import { autoMove } from "./auto-move.ts";
import { hintButton, newGameButton } from "./bot-buttons.ts";
import { gameFacts } from "./game-facts.ts";
import { allowsHints, Hints } from "./hints.ts";
import { eventsTab, shareButton, shareDialog, studyLink } from "../../table/lazy-panels.ts";
import offerStyles from "./offers.css?inline";
import { offerBar, offerMenu } from "./offers.ts";
import { resignDialog } from "./resign-dialog.ts";
import resultStyles from "./result-card.css?inline";
import { resultCard, type ResultActions } from "./result-card.ts";
import { tableKeys, welcome } from "./table-keys.ts";

type TableHost = LitElement & { readonly game: GameView; readonly route: GameRoute; readonly busy: boolean };

type Panel = "moves" | "chat" | "events";

export const sideStyles = [replayStyles, resultStyles, offerStyles, styles];

/** All of a table but its board and status: the result, the lists, the offers, the buttons, and what a screen reader is told. */
export class SidePanel {
  panel: Panel = "moves";
  /** On a phone the panel takes room from the board, so it is shown only on request. */
  isListing = false;
  readonly hints: Hints;
  readonly #table: TableHost;
  readonly #replay: Replay;
  #read: string | undefined;
  #isSharing = false;

  constructor(table: TableHost, replay: Replay) {
    this.#table = table;
    this.#replay = replay;
    this.hints = new Hints(table);
    table.addController(me.changes.controller(table));
    table.addController(
      autoMove(
        () => table.game,
        (move) => fire(table, "move", move),
      ),
    );
    table.addController(replayKeys(() => replay));
    table.addController(tableKeys(() => this.#game, replay));
    // The page tells the moves of the present as they arrive.
    const place = (): number | "present" => (replay.isSteered ? replay.at : "present");
    table.addController(announceChanges(place, () => describeReplayPosition(this.#game, replay)));
    void table.updateComplete.then(() => welcome(this.#game, replay));
  }

  render(): TemplateResult {
    const game = this.#game;
    const replay = this.#replay;
    if (this.panel === "chat") this.#read = this.#lastHeard;
    return html`
      ${statusOf(game.match) === "over" && replay.isPresent ? resultCard(game, this.#onwards) : nothing}
      ${this.#tabs()} ${game.social ? html`<slot></slot>${offerBar(game, this.#ask)}` : nothing}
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

  get #game(): GameView {
    return this.#table.game;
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
    const { kit, match, onDevice, social } = this.#game;
    const undo = button(msg("Undo"), () => this.#undo(), {
      icon: Undo2,
      classes: "quiet",
      disabled: !stepBeforeLastHumanAction(match),
    });
    const resign = button(msg("Resign"), () => this.#askToResign(), { icon: Flag, classes: "resign quiet" });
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
      ${playing && social ? offerMenu(this.#game, this.#ask) : nothing}
      ${playing ? nothing : (newGameButton(this.#game, this.#onwards) ?? this.#studyAndShare("labelled"))}
      ${linkButton(msg("Rules"), rulesPath(kit.rules.game), { icon: BookOpen, classes: "rules minor quiet", title: msg("Rules"), newTab: true })}
      ${opener("moves", History, msg("Moves"))}
      ${social ? opener("chat", MessageCircle, msg("Chat")) : nothing}
    </div>`;
  }

  #tabs(): TemplateResult {
    const { social } = this.#game;
    const tab = (panel: Panel, label: string): TemplateResult =>
      html`<button
        class="tab ${panel}"
        aria-pressed=${this.panel === panel}
        @click=${() => this.#show(panel, this.isListing)}
      >
        ${label}${panel === "chat" ? this.#unread() : nothing}
      </button>`;
    return html`<div class="tabs">
      ${tab("moves", msg("Moves"))}${social ? tab("chat", msg("Chat")) : nothing}${tab("events", msg("Events"))}
      ${social ? gameFacts(this.#game) : nothing}
    </div>`;
  }

  /** The latest message of someone else, unless they are muted. */
  get #lastHeard(): string | undefined {
    const { messages = [], me: own } = this.#game.social ?? {};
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

  readonly #ask = (request: GameRequest): void => fire(this.#table, "ask", request);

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
