import { localized, msg } from "@lit/localize";
import { html, LitElement, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { ArrowRight, Bot, CircleCheck, Lightbulb, RotateCcw, type IconNode } from "lucide";
import { itemAt } from "../../../engine/lists.ts";
import "../../components/page-frame/site-header.ts";
import { setTitle } from "../../ui/title.ts";
import { lessonsDone } from "../../data/storage/lessons.ts";
import type { GameKit } from "../../games/kit.ts";
import type { Lesson } from "../../games/lesson.ts";
import { announce } from "../../ui/announce.ts";
import { button } from "../../ui/button.ts";
import { icon } from "../../ui/icon.ts";
import { navigate, replaceAddress } from "../../ui/navigation.ts";
import { letterOf, pageKeys, type Shortcuts } from "../../ui/shortcuts.ts";
import { sheets } from "../../ui/styles/sheets.ts";
import { forThePage } from "./asides.ts";
import { Coach } from "./coach.ts";
import { startFirstGame } from "./first-game.ts";
import listStyles from "./lesson-list.css?inline";
import { lessonList, progressButton, type Contents } from "./lesson-list.ts";
import styles from "./lesson-table.css?inline";
import { wordsOf, type Sitting } from "./sitting.ts";

const hasEnded = ({ phase }: Sitting): boolean => phase === "done" || phase === "missed";

const shortcuts = (): Shortcuts => ({
  title: msg("In a lesson"),
  rows: [[["W"], msg("Hear the task again")]],
});

const keysHelp = (): string =>
  msg(
    "With a keyboard or a screen reader, M or the button “Type or choose a move” lists your moves. The question mark lists all keys.",
  );

/** A game's lessons: its real board, and beside it the coach's words and one button. */
@customElement("lesson-table")
@localized()
export class LessonTable extends LitElement {
  static override styles = sheets(listStyles, styles);

  @property({ attribute: false }) kit!: GameKit;
  @property({ attribute: false }) lessons!: readonly Lesson[];
  /** Each go gets a new board, so that no zoom or picked-up piece is left over from the last. */
  @state() private goes = 0;
  @query("h1") private heading!: HTMLElement;
  @query(".onwards") private onwards!: HTMLElement;

  #coach!: Coach;
  #shown: Sitting | undefined;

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
    this.#coach = new Coach(this, this.kit, lesson);
  }

  override updated(changed: PropertyValues): void {
    const { sitting } = this.#coach;
    setTitle(sitting.lesson.title(), this.kit.title());
    if (changed.has("goes")) this.#introduce(sitting);
    // The board takes no more moves, so the keyboard goes to what can be done next.
    else if (sitting !== this.#shown && hasEnded(sitting)) this.onwards.focus();
    this.#shown = sitting;
  }

  override render(): TemplateResult {
    const coach = this.#coach;
    const { sitting } = coach;
    const words = wordsOf(sitting);
    const contents: Contents = {
      kit: this.kit,
      lessons: this.lessons,
      current: sitting.lesson,
      open: (lesson) => this.#open(lesson),
      play: () => this.#play(),
    };
    return html`<main
      class="table ${sitting.phase}"
      @move=${({ detail }: CustomEvent<string>) => coach.move(detail)}
      @refused=${({ detail }: CustomEvent<string>) => coach.refused(detail)}
    >
      <site-header></site-header>
      ${progressButton(contents)}${lessonList(contents)}
      <section class="coach" aria-labelledby="title">
        <h1 id="title" tabindex="-1">${icon(CircleCheck)}${sitting.lesson.title()}</h1>
        ${keyed(words, html`<p class="words">${forThePage(words)}</p>`)} ${this.#button()}
        <p class="keys soft">${keysHelp()}</p>
      </section>
      ${keyed(this.goes, this.kit.board(coach.view))}
    </main>`;
  }

  /** It is one element throughout, so that it keeps the focus. */
  #button(): TemplateResult {
    const [sign, label, act] = this.#wayOn();
    const look = hasEnded(this.#coach.sitting) ? "primary" : "";
    return button(label, act, { icon: sign, classes: `onwards ${look}` });
  }

  #wayOn(): readonly [sign: IconNode, label: string, act: () => void] {
    const { phase, lesson } = this.#coach.sitting;
    if (phase === "missed") return [RotateCcw, msg("Retry"), () => this.#retry()];
    if (phase !== "done") return [Lightbulb, msg("Show me"), () => this.#coach.showMove()];
    const { lessons } = this;
    const next = lessons[lessons.indexOf(lesson) + 1];
    return next
      ? [ArrowRight, msg("Continue"), () => this.#open(next)]
      : [Bot, msg("Play level 1"), () => this.#play()];
  }

  #introduce(sitting: Sitting): void {
    const url = new URL(location.href);
    url.searchParams.set("lesson", sitting.lesson.id);
    replaceAddress(url);
    // A list that closes gives the focus back to its button, which is over by the next frame.
    requestAnimationFrame(() => {
      this.heading.focus();
      this.#coach.speak();
      if (this.goes === 0) announce(keysHelp());
    });
  }

  #key(event: KeyboardEvent): boolean {
    if (letterOf(event) !== "w") return false;
    this.#coach.speak();
    return true;
  }

  #open(lesson: Lesson): void {
    this.#coach.open(lesson);
    this.goes += 1;
  }

  #retry(): void {
    this.#coach.retry();
    this.goes += 1;
  }

  #play(): void {
    const path = startFirstGame(this.kit);
    if (!path.ok) throw new Error(path.error.message);
    navigate(path.value);
  }
}
