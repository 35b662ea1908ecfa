import { localized } from "@lit/localize";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import { levelAt } from "../../../engine/match/bot-seats.ts";
import { statusOf } from "../../../engine/match/state.ts";
import { timelineOf } from "../../../engine/match/timeline.ts";
import { memoize } from "../../../engine/memoize.ts";
import "../../components/page-frame/site-header.ts";
import type { GameRequest } from "../../data/game-sources/source.ts";
import { me } from "../../data/me.ts";
import type { GameRoute } from "../../data/paths.ts";
import { settingsChanges } from "../../data/storage/settings.ts";
import { announceChanges } from "../../table/announce-changes.ts";
import { describeReplayPosition } from "../../table/announcements.ts";
import { isPlaying } from "../../table/game-text.ts";
import type { GameView } from "../../table/game-view.ts";
import { eventsTab } from "../../table/lazy-panels.ts";
import "../../table/moves/move-list.ts";
import { addressHasFlag, moveInAddress, putMoveInAddress } from "../../table/replay/address.ts";
import replayStyles from "../../table/replay/replay-bar.css?inline";
import { replayBar } from "../../table/replay/replay-bar.ts";
import { replayKeys } from "../../table/replay/replay-keys.ts";
import { Replay } from "../../table/replay/replay.ts";
import { seatBadge } from "../../table/seat-badge.ts";
import sideStyles from "../../table/side-panel.css?inline";
import layoutStyles from "../../table/table-layout.css?inline";
import { fire } from "../../ui/fire.ts";
import { MediaQuery } from "../../ui/media-query.ts";
import { sheets } from "../../ui/styles/sheets.ts";
import { autoMove } from "./auto-move.ts";
import connectionStyles from "./connection-notice.css?inline";
import { connectionNotice } from "./connection-notice.ts";
import styles from "./game-table.css?inline";
import { Hints } from "./hints.ts";
import offerStyles from "./offers.css?inline";
import { offerBar } from "./offers.ts";
import { Panels } from "./panels.ts";
import resultStyles from "./result-card.css?inline";
import { resultCard } from "./result-card.ts";
import { statusLine } from "./status-line.ts";
import { tableActions, tableDialog } from "./table-actions.ts";
import type { TableControls, TableDialog } from "./table-controls.ts";
import { announceTable, tableKeys } from "./table-keys.ts";

const timelineFor = memoize(timelineOf);

/** Where the style sheets leave no room for a side panel that is always open. */
const PHONE = "(max-width: 900px) and (orientation: portrait), (max-width: 560px), (max-height: 520px)";

/** A game that has started, with its chat as a child. Fires `move`, `resign`, `undo`, `ask`, `play-again`, `play-level` and `no-hint`. */
@customElement("game-table")
@localized()
export class GameTable extends LitElement implements TableControls {
  static override styles = sheets(
    connectionStyles,
    layoutStyles,
    replayStyles,
    resultStyles,
    offerStyles,
    sideStyles,
    styles,
  );

  @property({ attribute: false }) game!: GameView;
  @property({ attribute: false }) route!: GameRoute;
  @property({ type: Boolean }) busy = false;

  @state() dialog: TableDialog | undefined;

  readonly replay = new Replay(this, moveInAddress(), putMoveInAddress);
  readonly hints = new Hints(this);
  readonly panels = new Panels(this, () => this.game);
  readonly #narrow = new MediaQuery(this, "(max-width: 380px)");
  readonly #phone = new MediaQuery(this, PHONE);

  constructor() {
    super();
    const [game, { replay }] = [(): GameView => this.game, this];
    // The page announces the moves of the present as they arrive.
    const place = (): number | "present" => (replay.isSteered ? replay.at : "present");
    for (const controller of [
      settingsChanges.controller(this),
      me.changes.controller(this),
      autoMove(game, (move) => fire(this, "move", move)),
      replayKeys(() => replay),
      tableKeys(game, replay),
      announceChanges(place, () => describeReplayPosition(this.game, replay)),
    ])
      this.addController(controller);
  }

  get isPhone(): boolean {
    return this.#phone.matches;
  }

  override willUpdate(): void {
    const { match } = this.game;
    this.replay.follow(timelineFor(match), statusOf(match) !== "over");
    if (!this.hasUpdated && addressHasFlag("play")) this.replay.play();
    if (this.dialog !== "share" && !isPlaying(this.game)) this.dialog = undefined;
  }

  override firstUpdated(): void {
    announceTable(this.game, this.replay);
  }

  override render(): TemplateResult {
    const { game, replay, isPhone } = this;
    const { open } = this.panels;
    const isOver = statusOf(game.match) === "over";
    // Stepping to the end keeps the replay's buttons under the finger that is stepping.
    const ended = isOver && !replay.isSteered;
    const playing = isPlaying(game) && replay.isPresent;
    const [chatting, listing] = [open === "chat", open !== undefined];
    const showsResult = isPhone ? ended && (chatting || !listing) : isOver && replay.isPresent;
    const showsReplay = !chatting && (isPhone ? listing || !(playing || ended) : !playing);
    const go = (move: number): void => replay.go(move);
    return html`<main class="table ${classMap({ ended, playing, listing, chatting })}">
      <site-header></site-header>
      ${statusLine(game, replay, () => this.toPresent())} ${this.#board()} ${connectionNotice(game)}
      ${showsResult ? resultCard(this) : nothing} ${this.panels.tabs(isPhone)}
      ${game.social && html`<slot></slot>${offerBar(game, this.ask, !showsResult)}`}
      <move-list
        ?hidden=${open === "events"}
        .game=${game}
        .timeline=${replay.timeline}
        .at=${replay.at}
        @go=${({ detail }: CustomEvent<number>) => go(detail)}
      ></move-list>
      ${open === "events" ? eventsTab(game, replay.at, go) : nothing}
      ${showsReplay ? replayBar(replay) : nothing}
      <div class="actions">${tableActions(this, this.#narrow.matches ? 3 : 4)}</div>
      ${tableDialog(this)}
    </main>`;
  }

  readonly ask = (request: GameRequest): void => fire(this, "ask", request);

  toPresent(): void {
    this.replay.toPresent();
    if (this.isPhone) this.panels.show(undefined);
  }

  #board(): TemplateResult {
    const { kit, names, match, seat, isShared, pendingMove } = this.game;
    const { position, isPresent, recent } = this.replay;
    // On a shared screen the hand at the bottom is the mover's, unless that is a bot.
    const bottomSeat =
      isShared && !levelAt(match.created, position.toMove ?? -1) ? (position.toMove ?? undefined) : seat;
    return kit.board({
      position,
      names,
      seat: isPlaying(this.game) ? bottomSeat : undefined,
      you: isShared ? undefined : seat,
      isPresent,
      recent,
      pendingMove: isPresent ? pendingMove : undefined,
      hint: isPresent && !pendingMove ? this.hints.answerFor(match) : undefined,
      badge: (each) => seatBadge(this.game, this.replay, each),
    });
  }
}
