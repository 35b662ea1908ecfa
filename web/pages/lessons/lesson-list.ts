// The learner's progress, and the dialog that lists the lessons. Styles are in lesson-list.css.
import { msg, str } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { BookOpen, Bot, Check, ChevronDown } from "lucide";
import { rulesPath } from "../../data/paths.ts";
import { lessonsDone } from "../../data/storage/lessons.ts";
import type { GameKit } from "../../games/kit.ts";
import type { Lesson } from "../../games/lesson.ts";
import { button, linkButton, submitButton } from "../../ui/button.ts";
import { dialog } from "../../ui/dialog.ts";
import { icon } from "../../ui/icon.ts";

export interface Course {
  readonly kit: GameKit;
  readonly lessons: readonly Lesson[];
  readonly current: Lesson;
}

export function progressButton({ kit, lessons, current }: Course, press: () => void): TemplateResult {
  const done = lessonsDone(kit.rules.game);
  const mark = (lesson: Lesson): TemplateResult =>
    html`<i class=${classMap({ done: done.includes(lesson.id), current: lesson === current })}></i>`;
  const label = html`${msg(str`Lesson ${lessons.indexOf(current) + 1} of ${lessons.length}`)}
    <span class="marks">${lessons.map(mark)}</span>${icon(ChevronDown)}`;
  return button(label, press, { classes: "progress quiet" });
}

export function lessonList(
  { kit, lessons, current }: Course,
  on: { open(lesson: Lesson): void; play(): void; closed(): void },
): TemplateResult {
  const done = lessonsDone(kit.rules.game);
  const row = (lesson: Lesson, index: number): TemplateResult => {
    const number = done.includes(lesson.id)
      ? html`<span class="number" role="img" aria-label=${msg("Completed:")}>${icon(Check)}</span>`
      : html`<span class="number">${index + 1}</span>`;
    return html`<li aria-current=${lesson === current ? "step" : "false"}>
      ${submitButton(html`${number} ${lesson.title()}`, { press: () => on.open(lesson), classes: "quiet" })}
    </li>`;
  };
  return dialog(
    { heading: msg(str`Learn ${kit.title()}`), closed: on.closed },
    html`<ol>
        ${lessons.map(row)}
      </ol>
      <footer>
        ${linkButton(msg("Rules"), rulesPath(kit.rules.game), { icon: BookOpen, classes: "quiet" })}
        ${button(msg("Play level 1"), on.play, { icon: Bot })}
      </footer>`,
  );
}
