import { msg } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";

/** What is asked before something that cannot be undone. Each answer is a button's label and what it does. */
export interface Question {
  readonly heading: string;
  readonly text: string;
  readonly answers: readonly (readonly [label: string, act: () => unknown])[];
}

/** A dialog can be opened only once it is in the document. */
export const openSoon = (dialog?: Element): void =>
  queueMicrotask(() => (dialog as HTMLDialogElement | undefined)?.showModal());

/** Opens by itself, and any of its buttons closes it. */
export const formDialog = (closed: () => void, heading: string, content: TemplateResult): TemplateResult =>
  html`<dialog class="card" aria-labelledby="question" ${ref(openSoon)} @close=${closed}>
    <form class="stack" method="dialog">
      <h2 id="question">${heading}</h2>
      ${content}
    </form>
  </dialog>`;

export function questionDialog(
  question: Question | undefined,
  closed: () => void,
): TemplateResult | typeof nothing {
  if (!question) return nothing;
  const isChoice = question.answers.length > 1;
  const answers = question.answers.map(
    ([label, act]) =>
      html`<button class="button ${isChoice ? "" : "primary"}" @click=${act}>${label}</button>`,
  );
  return formDialog(
    closed,
    question.heading,
    html`<p>${question.text}</p>
      ${isChoice ? answers : nothing}
      <footer>
        <button class="button quiet" autofocus>${msg("Cancel")}</button>
        ${isChoice ? nothing : answers}
      </footer>`,
  );
}
