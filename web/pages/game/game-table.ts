import { localized } from "@lit/localize";
import { html, LitElement, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import { levelAt } from "../../../engine/match/bot-seats.ts";
import { statusOf } from "../../../engine/match/state.ts";
import { timelineOf } from "../../../engine/match/timeline.ts";
import { memoize } from "../../../engine/memoize.ts";
import "../../components/page-frame/site-header.ts";
import type { GameRoute } from "../../data/paths.ts";
import { settingsChanges } from "../../data/storage/settings.ts";
import { isPlaying } from "../../table/game-text.ts";
import type { GameView } from "../../table/game-view.ts";
import { addressHasFlag, moveInAddress, putMoveInAddress } from "../../table/replay/address.ts";
import { Replay } from "../../table/replay/replay.ts";
import { seatBadge } from "../../table/seat-badge.ts";
import styles from "../../table/table-layout.css?inline";
import { sheets } from "../../ui/styles/sheets.ts";
import connectionStyles from "./connection-notice.css?inline";
import { connectionNotice } from "./connection-notice.ts";
import { sideStyles, SidePanel } from "./side-panel.ts";
import { statusLine } from "./status-line.ts";

const timelineFor = memoize(timelineOf);

/** A game that has started, around its board, with its chat as a child. Fires `move`, `resign`, `undo`, `ask`, `play-again`, `play-level` and `no-hint`. */
@customElement("game-table")
@localized()
export class GameTable extends LitElement {
  static override styles = sheets(connectionStyles, styles, ...sideStyles);

  @property({ attribute: false }) game!: GameView;
  @property({ attribute: false }) route!: GameRoute;
  @property({ type: Boolean }) busy = false;

  readonly #replay = new Replay(this, moveInAddress(), putMoveInAddress);
  readonly #side = new SidePanel(this, this.#replay);

  constructor() {
    super();
    this.addController(settingsChanges.controller(this));
  }

  override willUpdate(): void {
    const { match } = this.game;
    this.#replay.follow(timelineFor(match), statusOf(match) !== "over");
    if (!this.hasUpdated && addressHasFlag("play")) this.#replay.play();
  }

  override render(): TemplateResult {
    const [game, replay, side] = [this.game, this.#replay, this.#side];
    const classes = {
      // Stepping to the end keeps the replay's buttons under the finger that is stepping.
      ended: statusOf(game.match) === "over" && !replay.isSteered,
      playing: isPlaying(game) && replay.isPresent,
      listing: side.isListing,
      chatting: side.panel === "chat",
    };
    return html`<main class="table ${classMap(classes)}">
      <site-header></site-header>
      ${statusLine(game, replay, () => this.#backToPresent())} ${this.#board()} ${connectionNotice(game)}
      ${side.render()}
    </main>`;
  }

  #board(): TemplateResult {
    const { kit, names, match, seat, isShared, pendingMove } = this.game;
    const { position, isPresent, recent } = this.#replay;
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
      hint: isPresent && !pendingMove ? this.#side.hints.answerFor(match) : undefined,
      badge: (each) => seatBadge(this.game, this.#replay, each),
    });
  }

  #backToPresent(): void {
    this.#replay.toPresent();
    this.#side.close();
  }
}
