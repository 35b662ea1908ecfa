import { localized, msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import { levelAt } from "../../../engine/match/bot-seats.ts";
import { statusOf } from "../../../engine/match/state.ts";
import { timelineOf } from "../../../engine/match/timeline.ts";
import { memoize } from "../../../engine/memoize.ts";
import { describeTerms, termFacts } from "../../components/terms.ts";
import type { GameRequest } from "../../data/game-sources/source.ts";
import { isHidden } from "../../data/chat/hidden.ts";
import { me } from "../../data/me.ts";
import type { GameRoute } from "../../data/paths.ts";
import { settingsChanges } from "../../data/storage/settings.ts";
import { announceChanges } from "../../table/announce-changes.ts";
import { describeReplayPosition } from "../../table/announcements.ts";
import { isPlaying } from "../../table/game-text.ts";
import type { GameView } from "../../table/game-view.ts";
import { eventList } from "../../table/moves/event-list.ts";
import "../../table/moves/move-list.ts";
import { addressHasFlag, moveInAddress, putMoveInAddress } from "../../table/replay/address.ts";
import { replayBar } from "../../table/replay/replay-bar.ts";
import { replayKeys } from "../../table/replay/replay-keys.ts";
import { Replay } from "../../table/replay/replay.ts";
import { seatBadge } from "../../table/seat-badge.ts";
import { Table, type Panel } from "../../table/table.ts";
import { factLine } from "../../ui/facts.ts";
import { fire } from "../../ui/fire.ts";
import { MediaQuery } from "../../ui/media-query.ts";
import { sheets } from "../../ui/styles/sheets.ts";
import { autoMove } from "./auto-move.ts";
import { connectionNotice } from "./connection-notice.ts";
import { notesPanel, seatInGameOfDays } from "./days-game-tools.ts";
import styles from "./game-table.css?inline";
import { Hints } from "./hints.ts";
import { nextGameKey } from "./next-game.ts";
import { offerBar } from "./offers.ts";
import { resultCard } from "./result-card.ts";
import { statusLine } from "./status-line.ts";
import { tableActions, tableDialog } from "./table-actions.ts";
import type { TableControls, TableDialog } from "./table-controls.ts";
import { announceTable, tableKeys } from "./table-keys.ts";

const timelineFor = memoize(timelineOf);

function gameFacts({ match: { created }, social }: GameView): TemplateResult {
  const spectators = social?.present?.spectators ?? 0;
  const facts = [...termFacts(created), ...(spectators > 0 ? [msg(str`Spectators: ${spectators}`)] : [])];
  return html`<p class="facts soft" title=${describeTerms(created, "long")}>${factLine(...facts)}</p>`;
}

/** A game that has started, with its chat as a child. Fires `move`, `resign`, `undo`, `request`, `play-again`, `play-level` and `no-hint`. */
@customElement("game-table")
@localized()
export class GameTable extends Table implements TableControls {
  static override styles = sheets(styles);

  @property({ attribute: false }) game!: GameView;
  @property({ attribute: false }) route!: GameRoute;
  @property({ type: Boolean }) busy = false;

  @state() dialog: TableDialog | undefined;

  readonly replay = new Replay(this, moveInAddress(), putMoveInAddress);
  readonly hints = new Hints(this);
  readonly #narrow = new MediaQuery(this, "(max-width: 380px)");

  constructor() {
    super();
    const [game, { replay }] = [(): GameView => this.game, this];
    // The page announces the moves of the present as they arrive.
    const place = (): number | "present" => (replay.hasChosenMove ? replay.at : "present");
    for (const controller of [
      settingsChanges.controller(this),
      me.changes.controller(this),
      autoMove(game, (move) => fire(this, "move", move)),
      replayKeys(() => replay),
      tableKeys(game, replay),
      nextGameKey(game),
      announceChanges(place, () => describeReplayPosition(this.game, replay)),
    ])
      this.addController(controller);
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
    const { game, replay, panel, isPhone } = this;
    const isOver = statusOf(game.match) === "over";
    // Stepping to the end keeps the replay's buttons under the finger that is stepping.
    const ended = isOver && !replay.hasChosenMove;
    const playing = isPlaying(game) && replay.isPresent;
    const hasNotes = seatInGameOfDays(game) !== undefined;
    const [writing, listing] = [panel === "chat" || panel === "notes", panel !== undefined];
    const showsResult = isPhone ? ended && (writing || !listing) : isOver && replay.isPresent;
    const showsReplay = !writing && (isPhone ? listing || !(playing || ended) : !playing);
    const go = (move: number): void => replay.go(move);
    return html`<main class="table ${classMap({ ended, playing, listing, writing })}">
      <site-header></site-header>
      ${statusLine(game, replay, () => this.toPresent())} ${this.#board()} ${connectionNotice(game)}
      ${showsResult ? resultCard(this) : nothing}
      <div class="tabs">
        ${this.tabs(panel, game.social && "chat", hasNotes && "notes")} ${game.social && gameFacts(game)}
      </div>
      ${game.social && html`<slot ?hidden=${panel !== "chat"}></slot>${offerBar(game, this.send, !showsResult)}`}
      <move-list
        class="list"
        ?hidden=${panel === "events"}
        .game=${game}
        .timeline=${replay.timeline}
        .current=${replay.at}
        @go=${({ detail }: CustomEvent<number>) => go(detail)}
      ></move-list>
      ${panel === "notes" && hasNotes ? notesPanel(this.route, game) : nothing}
      ${panel === "events" ? eventList(game, replay.at, go) : nothing}
      ${showsReplay ? replayBar(replay) : nothing}
      <div class="actions">${tableActions(this, this.#narrow.matches ? 3 : 4)}</div>
      ${tableDialog(this)}
    </main>`;
  }

  readonly send = (request: GameRequest): void => fire(this, "request", request);

  toPresent(): void {
    this.replay.toPresent();
    if (this.isPhone) this.panel = undefined;
  }

  protected override panelLabel(panel: Panel): unknown {
    const hasUnread = panel === "chat" && this.panel !== "chat" && this.#hasUnreadChat;
    return html`${super.panelLabel(panel)}${hasUnread ? html`<i class="unread" role="img" aria-label=${msg("new messages")}></i>` : nothing}`;
  }

  get #hasUnreadChat(): boolean {
    const { messages = [], readUntil = 0, me: reader } = this.game.social ?? {};
    return messages.some(({ player, at }) => at > readUntil && player !== reader?.id && !isHidden(player));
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
