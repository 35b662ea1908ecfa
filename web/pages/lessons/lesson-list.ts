// How far the learner has come, and the way to any lesson. Styles are in lesson-list.css.
import { msg, str } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { BookOpen, Bot, Check, ChevronDown } from "lucide";
import { rulesPath } from "../../data/paths.ts";
import { lessonsDone } from "../../data/storage/lessons.ts";
import type { GameKit } from "../../games/kit.ts";
import type { Lesson } from "../../games/lesson.ts";
import { button, linkButton } from "../../ui/button.ts";
import { icon } from "../../ui/icon.ts";

export interface Contents {
  readonly kit: GameKit;
  readonly lessons: readonly Lesson[];
  readonly current: Lesson;
  open(lesson: Lesson): void;
  play(): void;
}

/** Shows which lessons are done, and opens `lessonList`. */
export function progressButton({ kit, lessons, current }: Contents): TemplateResult {
  const done = lessonsDone(kit.rules.game);
  const mark = (lesson: Lesson): TemplateResult =>
    html`<i class=${classMap({ done: done.includes(lesson.id), current: lesson === current })}></i>`;
  return html`<button class="progress button quiet" popovertarget="lessons">
    <span>${msg(str`Lesson ${lessons.indexOf(current) + 1} of ${lessons.length}`)}</span>
    <span class="marks">${lessons.map(mark)}</span>${icon(ChevronDown)}
  </button>`;
}

export function lessonList({ kit, lessons, current, open, play }: Contents): TemplateResult {
  const done = lessonsDone(kit.rules.game);
  const row = (lesson: Lesson, index: number): TemplateResult =>
    html`<li>
      <button
        class="button quiet"
        aria-current=${lesson === current ? "step" : "false"}
        popovertarget="lessons"
        popovertargetaction="hide"
        @click=${() => open(lesson)}
      >
        ${
          done.includes(lesson.id)
            ? html`<span class="number done" role="img" aria-label=${msg("Completed:")}>${icon(Check)}</span>`
            : html`<span class="number">${index + 1}</span>`
        }
        ${lesson.title()}
      </button>
    </li>`;
  return html`<nav id="lessons" class="card" popover aria-labelledby="course">
    <h2 id="course">${msg(str`Learn ${kit.title()}`)}</h2>
    <ol>
      ${lessons.map(row)}
    </ol>
    <footer>
      ${button(msg("Play level 1"), play, { icon: Bot })}
      ${linkButton(msg("Rules"), rulesPath(kit.rules.game), { icon: BookOpen, classes: "quiet" })}
    </footer>
  </nav>`;
}
