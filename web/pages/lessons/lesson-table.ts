import { localized, msg } from "@lit/localize";
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { ArrowRight, Bot, CircleCheck, Lightbulb, RotateCcw, type IconNode } from "lucide";
import { itemAt } from "../../../engine/lists.ts";
import "../../components/page-frame/site-header.ts";
import { lessonsDone } from "../../data/storage/lessons.ts";
import type { GameKit } from "../../games/kit.ts";
import type { Lesson } from "../../games/lesson.ts";
import { announce } from "../../ui/announce.ts";
import { button } from "../../ui/button.ts";
import { icon } from "../../ui/icon.ts";
import { navigate, replaceAddress } from "../../ui/navigation.ts";
import { letterOf, pageKeys, type Shortcuts } from "../../ui/shortcuts.ts";
import { sheets } from "../../ui/styles/sheets.ts";
import { setTitle } from "../../ui/title.ts";
import { startFirstGame } from "./first-game.ts";
import { LessonController } from "./lesson-controller.ts";
import listStyles from "./lesson-list.css?inline";
import { lessonList, progressButton } from "./lesson-list.ts";
import { textOf, type LessonState } from "./lesson-state.ts";
import styles from "./lesson-table.css?inline";
import { shownText } from "./spoken-notes.ts";

const hasEnded = ({ phase }: LessonState): boolean => phase === "done" || phase === "missed";

const shortcuts = (): Shortcuts => ({
  title: msg("In a lesson"),
  rows: [[["W"], msg("Hear the task again")]],
});

const keysHelp = (): string =>
  msg(
    "With a keyboard or a screen reader, M or the button “Type or choose a move” lists your moves. The question mark lists all keys.",
  );

/** A game's lessons: the game's own board, with the instructions and one button beside it. */
@customElement("lesson-table")
@localized()
export class LessonTable extends LitElement {
  static override styles = sheets(listStyles, styles);

  @property({ attribute: false }) kit!: GameKit;
  @property({ attribute: false }) lessons!: readonly Lesson[];
  /** Each attempt gets a new board, so that no zoom or picked-up piece is left over from the last. */
  @state() private attempts = 0;
  @state() private isListOpen = false;
  @query("h1") private heading!: HTMLElement;
  @query(".next") private nextButton!: HTMLElement;

  #controller!: LessonController;
  #shown: LessonState | undefined;

  constructor() {
    super();
    this.addController(pageKeys((event) => this.#key(event), shortcuts));
  }

  override willUpdate(): void {
    if (this.hasUpdated) return;
    const { lessons } = this;
    const [asked, done] = [
      new URLSearchParams(location.search).get("lesson"),
      lessonsDone(this.kit.rules.game),
    ];
    const lesson =
      lessons.find(({ id }) => id === asked) ??
      lessons.find(({ id }) => !done.includes(id)) ??
      itemAt(lessons, 0);
    this.#controller = new LessonController(this, this.kit, lesson);
  }

  override updated(changed: PropertyValues): void {
    const { current } = this.#controller;
    setTitle(current.lesson.title(), this.kit.title());
    if (changed.has("attempts")) this.#announceLesson(current);
    // The board takes no more moves, so the focus moves to the next action.
    else if (current !== this.#shown && hasEnded(current)) this.nextButton.focus();
    this.#shown = current;
  }

  override render(): TemplateResult {
    const controller = this.#controller;
    const { current } = controller;
    const text = textOf(current);
    const course = { kit: this.kit, lessons: this.lessons, current: current.lesson };
    const listActions = {
      open: (lesson: Lesson) => this.#open(lesson),
      play: () => this.#play(),
      closed: () => (this.isListOpen = false),
    };
    return html`<main
      class="table ${current.phase}"
      @move=${({ detail }: CustomEvent<string>) => controller.move(detail)}
      @refused=${({ detail }: CustomEvent<string>) => controller.refused(detail)}
    >
      <site-header></site-header>
      ${progressButton(course, () => (this.isListOpen = true))}
      ${this.isListOpen ? lessonList(course, listActions) : nothing}
      <section class="instructions" aria-labelledby="title">
        <h1 id="title" tabindex="-1">
          ${current.phase === "done" ? icon(CircleCheck) : nothing}${current.lesson.title()}
        </h1>
        ${keyed(text, html`<p class="text">${shownText(text)}</p>`)} ${this.#button()}
        <p class="keys soft">${keysHelp()}</p>
      </section>
      ${keyed(this.attempts, this.kit.board(controller.view))}
    </main>`;
  }

  /** It is one element throughout, so that it keeps the focus. */
  #button(): TemplateResult {
    const [sign, label, act] = this.#nextAction();
    const look = hasEnded(this.#controller.current) ? "primary" : "";
    return button(label, act, { icon: sign, classes: `next ${look}` });
  }

  #nextAction(): readonly [sign: IconNode, label: string, act: () => void] {
    const { phase, lesson } = this.#controller.current;
    if (phase === "missed") return [RotateCcw, msg("Retry"), () => this.#retry()];
    if (phase !== "done") return [Lightbulb, msg("Show me"), () => this.#controller.showHint()];
    const { lessons } = this;
    const next = lessons[lessons.indexOf(lesson) + 1];
    return next
      ? [ArrowRight, msg("Continue"), () => this.#open(next)]
      : [Bot, msg("Play level 1"), () => this.#play()];
  }

  #announceLesson(current: LessonState): void {
    const url = new URL(location.href);
    url.searchParams.set("lesson", current.lesson.id);
    replaceAddress(url);
    // A closing dialog returns the focus to its button first.
    requestAnimationFrame(() => {
      this.heading.focus();
      this.#controller.announceText();
      if (this.attempts === 0) announce(keysHelp());
    });
  }

  #key(event: KeyboardEvent): boolean {
    if (letterOf(event) !== "w") return false;
    this.#controller.announceText();
    return true;
  }

  #open(lesson: Lesson): void {
    this.#controller.open(lesson);
    this.attempts += 1;
  }

  #retry(): void {
    this.#controller.retry();
    this.attempts += 1;
  }

  #play(): void {
    const path = startFirstGame(this.kit);
    if (!path.ok) throw new Error(path.error.message);
    navigate(path.value);
  }
}
