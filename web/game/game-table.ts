import { localized } from "@lit/localize";
import { adoptStyles, html, LitElement, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import { levelAt } from "../../engine/match/bot-seats.ts";
import { statusOf } from "../../engine/match/state.ts";
import { timelineOf } from "../../engine/match/timeline.ts";
import { memoize } from "../../engine/memoize.ts";
import { addressSays, moveInAddress, putMoveInAddress, type GameRoute } from "../shell/routes.ts";
import "../shell/site-header.ts";
import type { BareView } from "../sources/source.ts";
import { followSettings } from "../storage/settings.ts";
import { sheets } from "../styles/sheets.ts";
import styles from "./game-table.css?inline";
import { Replay } from "./replay.ts";
import { seatBadge } from "./seat-badge.ts";
import { statusLine } from "./status-line.ts";
import type { Surroundings } from "./surroundings-loader.ts";
import type { TableSide } from "./table-side.ts";
import troubleStyles from "./trouble.css?inline";
import { trouble } from "./trouble.ts";
import { isPlaying } from "./words.ts";

const timelineFor = memoize(timelineOf);

/** A game that has started, around its board, with its chat as a child. Fires `move`, `resign`, `undo`, `ask`, `play-again`, `play-level` and `no-hint`. */
@customElement("game-table")
@localized()
export class GameTable extends LitElement {
  static override styles = sheets(troubleStyles, styles);

  @property({ attribute: false }) game!: BareView;
  @property({ attribute: false }) route!: GameRoute;
  @property({ type: Boolean }) busy = false;
  /** Until they have come, there is only what a move needs. */
  @property({ attribute: false }) surroundings: Surroundings | undefined;

  readonly #replay = new Replay(this, moveInAddress(), putMoveInAddress);
  #side: TableSide | undefined;

  constructor() {
    super();
    this.addController(followSettings(this));
  }

  override willUpdate(): void {
    const { match } = this.game;
    this.#replay.follow(timelineFor(match), statusOf(match) !== "over");
    if (!this.hasUpdated && addressSays("play")) this.#replay.play();
    if (this.surroundings && !this.#side) {
      const { kit, sideStyles, TableSide } = this.surroundings;
      this.#side = new TableSide(this, this.#replay, kit);
      adoptStyles(this.renderRoot as ShadowRoot, [...GameTable.styles, ...sideStyles]);
    }
  }

  override render(): TemplateResult {
    const [game, replay, side] = [this.game, this.#replay, this.#side];
    const classes = {
      // Stepping to the end keeps the replay's buttons under the finger that is stepping.
      ended: statusOf(game.match) === "over" && !replay.isSteered && side !== undefined,
      playing: isPlaying(game) && replay.isPresent,
      listing: side?.isListing === true,
      chatting: side?.panel === "chat",
    };
    return html`<main class="table ${classMap(classes)}">
      <site-header></site-header>
      ${statusLine(game, replay, () => this.#backToPresent())} ${this.#board()} ${trouble(game)}
      ${side?.render()}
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
      hint: isPresent && !pendingMove ? this.#side?.hints.answerFor(match) : undefined,
      badge: (each) => seatBadge(this.game, this.#replay, each),
    });
  }

  #backToPresent(): void {
    this.#replay.toPresent();
    this.#side?.close();
  }
}
