// Modal dialogs. Each opens as soon as it is rendered, and calls `closed` so that its owner stops rendering it.
import { msg } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import { X } from "lucide";
import { button, iconButton, submitButton } from "./button.ts";

/** A dialog can be opened only once it is in the document. */
export const openSoon = (element?: Element): void =>
  queueMicrotask(() => element?.isConnected && (element as HTMLDialogElement).showModal());

/** Closes the dialog in which a button was pressed. */
export const closeDialog = ({ currentTarget }: Event): void =>
  (currentTarget as Element).closest("dialog")?.close();

export const closeButton = (): TemplateResult =>
  iconButton({ icon: X, label: msg("Close"), press: closeDialog });

export const cancelButton = (label = msg("Cancel")): TemplateResult =>
  button(label, closeDialog, { classes: "quiet" });

export interface DialogOptions {
  readonly heading: unknown;
  readonly closed: () => void;
  /** With this, submitting the form calls it and leaves the dialog open. Otherwise it closes the dialog. */
  readonly submit?: (form: HTMLFormElement) => unknown;
  /** The buttons at its foot. Without any, it has a close button beside its heading. */
  readonly footer?: unknown;
}

export function dialog({ heading, closed, submit, footer }: DialogOptions, content: unknown): TemplateResult {
  const onSubmit = (event: SubmitEvent): void => {
    if (!submit) return;
    event.preventDefault();
    submit(event.target as HTMLFormElement);
  };
  const title = html`<h2 id="dialog-title">${heading}</h2>`;
  return html`<dialog class="card" aria-labelledby="dialog-title" ${ref(openSoon)} @close=${closed}>
    <form class="stack" method="dialog" @submit=${onSubmit}>
      ${footer ? title : html`<header>${title}${closeButton()}</header>`} ${content}
      ${footer ? html`<footer>${footer}</footer>` : nothing}
    </form>
  </dialog>`;
}

/** What is asked before something that cannot be undone. Each answer is a button's label and what it does. */
export interface Question {
  readonly heading: string;
  readonly text: string;
  readonly answers: readonly (readonly [label: string, act: () => unknown])[];
  /** The label of the button that does nothing. */
  readonly cancel?: string;
}

export function questionDialog(
  question: Question | undefined,
  closed: () => void,
): TemplateResult | typeof nothing {
  if (!question) return nothing;
  const isChoice = question.answers.length > 1;
  const answers = question.answers.map(([label, press]) =>
    submitButton(label, { press, classes: isChoice ? "" : "primary" }),
  );
  const cancel = html`<button class="button quiet" autofocus>${question.cancel ?? msg("Cancel")}</button>`;
  return dialog(
    { heading: question.heading, closed, footer: [cancel, isChoice ? nothing : answers] },
    html`<p>${question.text}</p>
      ${isChoice ? answers : nothing}`,
  );
}
