import { localized, msg } from "@lit/localize";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import { keyed } from "lit/directives/keyed.js";
import { ArrowLeft, Bot, CircleAlert, TriangleAlert } from "lucide";
import { eventsOf } from "../../engine/record/log.ts";
import type { GameRecord } from "../../engine/record/record.ts";
import { fold } from "../../engine/match/evolve.ts";
import { memoize } from "../../engine/memoize.ts";
import type { Refusal } from "../../engine/result.ts";
import { tellStep } from "../game/announcements.ts";
import { commentary } from "../game/commentary.ts";
import tableStyles from "../game/game-table.css?inline";
import replayStyles from "../game/replay-bar.css?inline";
import { replayBar } from "../game/replay-bar.ts";
import { replayKeys } from "../game/replay-keys.ts";
import type { Replay } from "../game/replay.ts";
import sideStyles from "../game/table-side.css?inline";
import { shareButton } from "../game/study-ways.ts";
import { listOf } from "../shell/locale.ts";
import type { Kit, StudyKit } from "../kit.ts";
import "../review/review-panel.ts";
import { Reviewer } from "../review/reviewer.ts";
import { remarkAt } from "../review/words.ts";
import "../share/fair-draws.ts";
import { shareStudy } from "../share/share-dialog.ts";
import { icon } from "../shell/icon.ts";
import { explain } from "../shell/refusals.ts";
import { addressSays, pathOf } from "../shell/routes.ts";
import "../shell/site-header.ts";
import { setTitle } from "../shell/title.ts";
import type { GameView } from "../sources/source.ts";
import fields from "../styles/fields.css?inline";
import { sheets } from "../styles/sheets.ts";
import { Actions } from "./actions.ts";
import { chanceSwitch, editBar, studyStatus } from "./bars.ts";
import type { Dialog } from "./dialogs.ts";
import { eventList, type Log } from "./event-list.ts";
import type { Subject } from "./kept-record.ts";
import "./move-tree.ts";
import outcomeStyles from "./outcomes.css?inline";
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

  @property({ attribute: false }) kit!: Kit;
  @property({ attribute: false }) studyKit!: StudyKit;
  @property({ attribute: false }) subject!: Subject;
  /** The game with its log, and its page, unless there is only a record. */
  @property({ attribute: false }) game: GameView | undefined;
  @property() gamePage: string | undefined;
  @state() private panel: Panel = addressSays("review") ? "review" : "moves";
  /** On a phone the panel takes room from the board, so its tab also closes it. */
  @state() private isOpen = addressSays("review") || innerHeight > ROOM_FOR_A_PANEL_PX;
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
      commentary(
        () => this.#study.cursor.step.id,
        () =>
          `${this.#study.cursor.isInGame ? "" : `${msg("Variation")}. `}${tellStep(this.kit, this.#names, replay())}`,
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
    if (!this.hasUpdated && addressSays("review")) this.#reviewer.start();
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
      <a class="minor button quiet" href=${this.gamePage ?? pathOf("study")} title=${back}
        >${icon(ArrowLeft)}<span>${back}</span></a
      >
      <button
        class="button quiet"
        ?disabled=${cursor.replay.position.toMove === null}
        @click=${() => this.#actions.playFromHere()}
      >
        ${icon(Bot)}<span>${msg("Play from here")}</span>
      </button>
      ${shareButton(share, "labelled")}
    </div>`;
  }
}
