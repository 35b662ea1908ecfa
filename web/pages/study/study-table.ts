import { localized, msg } from "@lit/localize";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import { keyed } from "lit/directives/keyed.js";
import { ArrowLeft, Bot, CircleAlert, TriangleAlert } from "lucide";
import { fold } from "../../../engine/match/evolve.ts";
import { memoize } from "../../../engine/memoize.ts";
import { eventsOf } from "../../../engine/record/log.ts";
import type { GameRecord } from "../../../engine/record/record.ts";
import type { Refusal } from "../../../engine/result.ts";
import "../../components/page-frame/site-header.ts";
import { setTitle } from "../../ui/title.ts";
import { explain } from "../../components/refusals.ts";
import { pathOf } from "../../data/paths.ts";
import type { GameKit, StudyKit } from "../../games/kit.ts";
import outcomeStyles from "../../games/outcomes.css?inline";
import { announceChanges } from "../../table/announce-changes.ts";
import { describeStep } from "../../table/announcements.ts";
import type { GameView } from "../../table/game-view.ts";
import { eventList, type Log } from "../../table/moves/event-list.ts";
import { addressHasFlag } from "../../table/replay/address.ts";
import replayStyles from "../../table/replay/replay-bar.css?inline";
import { replayBar } from "../../table/replay/replay-bar.ts";
import { replayKeys } from "../../table/replay/replay-keys.ts";
import type { Replay } from "../../table/replay/replay.ts";
import "../../table/share/fair-draws.ts";
import sideStyles from "../../table/side-panel.css?inline";
import tableStyles from "../../table/table-layout.css?inline";
import { button, linkButton } from "../../ui/button.ts";
import { icon } from "../../ui/icon.ts";
import { listOf } from "../../ui/locale.ts";
import fields from "../../ui/styles/fields.css?inline";
import { sheets } from "../../ui/styles/sheets.ts";
import { shareButton } from "../../table/lazy-panels.ts";
import { Actions } from "./actions.ts";
import { chanceSwitch, editBar, studyStatus } from "./bars.ts";
import type { Dialog } from "./dialogs.ts";
import type { Subject } from "./kept-record.ts";
import "./move-tree.ts";
import "./review/review-panel.ts";
import { Reviewer } from "./review/reviewer.ts";
import { remarkAt } from "./review/words.ts";
import { shareStudy } from "./share-study.ts";
import styles from "./study-table.css?inline";
import { Study } from "./study.ts";

type Panel = "moves" | "review" | "events";

const ROOM_FOR_A_PANEL_PX = 740;

const logOf = memoize((record: GameRecord): Log => {
  const events = eventsOf(record);
  return { events, match: fold(record.rules, events) };
});

/** A game or a record on a board where any side can be played, with its tree, its review and its events. */
@customElement("study-table")
@localized()
export class StudyTable extends LitElement {
  static override styles = sheets(fields, outcomeStyles, replayStyles, tableStyles, sideStyles, styles);

  @property({ attribute: false }) kit!: GameKit;
  @property({ attribute: false }) studyKit!: StudyKit;
  @property({ attribute: false }) subject!: Subject;
  /** The game with its log, and its page, unless there is only a record. */
  @property({ attribute: false }) game: GameView | undefined;
  @property() gamePage: string | undefined;
  @state() private panel: Panel = addressHasFlag("review") ? "review" : "moves";
  /** On a phone the panel takes room from the board, so its tab also closes it. */
  @state() private isOpen = addressHasFlag("review") || innerHeight > ROOM_FOR_A_PANEL_PX;
  @state() private dialog: Dialog | undefined;
  /** It stands until the cursor moves. */
  @state() private refusal: { readonly why: Refusal; readonly step: unknown } | undefined;

  #study!: Study;
  #actions!: Actions;
  readonly #reviewer = new Reviewer(this);

  constructor() {
    super();
    const replay = (): Replay => this.#study.cursor.replay;
    this.addController(replayKeys(replay));
    this.addController(
      announceChanges(
        () => this.#study.cursor.step.id,
        () =>
          `${this.#study.cursor.isInGame ? "" : `${msg("Variation")}. `}${describeStep(this.kit, this.#names, replay())}`,
      ),
    );
  }

  override willUpdate(): void {
    if (!this.hasUpdated) {
      this.#study = new Study(
        this,
        this.subject,
        (why) => (this.refusal = { why, step: this.#study.cursor.step }),
      );
      this.#actions = new Actions(this.#study, this.kit, this.studyKit, (dialog) => (this.dialog = dialog));
    }
    this.#study.follow(this.subject);
    this.#reviewer.follow(this.#study.cursor.game);
    if (!this.hasUpdated && addressHasFlag("review")) this.#reviewer.start();
    this.#study.cursor.settle();
  }

  override updated(): void {
    setTitle(msg("Study"), listOf(this.#names));
  }

  override render(): TemplateResult {
    const { kit, studyKit, panel } = this;
    const [study, reviewer] = [this.#study, this.#reviewer];
    const { cursor, record } = study;
    const goInGame = (move: number): void => cursor.goInGame(move);
    const remark = cursor.isInGame
      ? remarkAt(reviewer.review, cursor.game.timeline, cursor.replay.at, this.#names)
      : undefined;
    return html`<main
      class="table study ${classMap({ listing: this.isOpen, "at-end": cursor.replay.isPresent && cursor.isInGame, [`on-${panel}`]: true })}"
    >
      <site-header></site-header>
      ${studyStatus(
        kit,
        cursor,
        remark,
        chanceSwitch(studyKit, this.#actions, () => this.requestUpdate()),
      )}
      ${this.#board()} ${this.#trouble()}
      <div class="tabs">
        ${this.#tab("moves", msg("Moves"))}${this.#tab("review", msg("Review"))}${this.#tab("events", msg("Events"))}
      </div>
      <move-tree
        class="list"
        .kit=${kit}
        .record=${record}
        .verdicts=${reviewer.byStep}
        .current=${cursor.step.id}
        @go=${({ detail }: CustomEvent<number>) => cursor.goTo(detail)}
      ></move-tree>
      ${editBar(studyKit, study, this.#actions)}
      ${panel === "events" ? eventList(this.game ?? logOf(record), cursor.atInGame, goInGame) : nothing}
      <review-panel
        .kit=${kit}
        .studyKit=${studyKit}
        .seats=${record.seats}
        .timeline=${cursor.game.timeline}
        .review=${reviewer.review}
        .stage=${reviewer.stage}
        .at=${cursor.atInGame}
        @go=${({ detail }: CustomEvent<number>) => goInGame(detail)}
        @show=${() => (this.isOpen = false)}
        @start=${() => reviewer.start()}
        @cancel=${() => reviewer.cancel()}
      ></review-panel>
      <fair-draws .record=${record}></fair-draws>
      ${replayBar(cursor.replay)} ${this.#ways()}
      ${keyed(
        this.dialog,
        this.dialog?.(() => (this.dialog = undefined)),
      )}
    </main>`;
  }

  get #names(): string[] {
    return this.#study.record.seats.map(({ name }) => name);
  }

  #board(): TemplateResult {
    const { cursor } = this.#study;
    const [{ recent, at, isPlaying }, { position }] = [cursor.replay, cursor.standing];
    return html`<div
      class="on-board"
      @move=${({ detail }: CustomEvent<string>) => this.#actions.move(detail)}
    >
      ${this.kit.board({
        position,
        names: this.#names,
        seat: position.toMove ?? undefined,
        you: undefined,
        isPresent: true,
        isStudied: true,
        recent,
        pendingMove: undefined,
        hint:
          cursor.isInGame && !isPlaying && position === cursor.replay.position
            ? this.#reviewer.betterAt(at)
            : undefined,
        badge: () => nothing,
      })}
    </div>`;
  }

  #trouble(): unknown {
    const { refusal } = this;
    if (refusal?.step === this.#study.cursor.step)
      return html`<p class="trouble toast" role="alert">
        ${icon(CircleAlert)}${explain(refusal.why, this.kit)}
      </p>`;
    return this.#study.isSaved
      ? nothing
      : html`<p class="trouble toast" role="status">
          ${icon(TriangleAlert)}${msg("This browser cannot save. Download the record to keep your study.")}
        </p>`;
  }

  #tab(panel: Panel, label: string): TemplateResult {
    const press = (): void => {
      this.isOpen = !this.isOpen || this.panel !== panel;
      this.panel = panel;
    };
    return html`<button class="tab ${panel}" aria-pressed=${this.panel === panel} @click=${press}>
      ${label}
    </button>`;
  }

  #ways(): TemplateResult {
    const { cursor } = this.#study;
    const back = this.gamePage ? msg("Game") : msg("Studies");
    const share = (): void => {
      this.dialog = (closed) => shareStudy(this.kit, cursor, this.game?.link, closed);
    };
    return html`<div class="actions">
      ${linkButton(back, this.gamePage ?? pathOf("study"), { icon: ArrowLeft, classes: "minor quiet", title: back })}
      ${button(msg("Play from here"), () => this.#actions.playFromHere(), { icon: Bot, classes: "quiet", disabled: cursor.replay.position.toMove === null })}
      ${shareButton(share, "labelled")}
    </div>`;
  }
}
