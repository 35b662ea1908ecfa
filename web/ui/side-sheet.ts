import { html, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import { closeButton, openSoon } from "./dialog.ts";
import { fire } from "./fire.ts";

/** A click on the backdrop lands on the dialog itself, which its content covers. */
function closeFromOutside({ target }: Event): void {
  if (target instanceof HTMLDialogElement) target.close();
}

/** A dialog at the side, which leaves the page in view. `host` fires `closed`. Its styles are in side-sheet.css. */
export const sideSheet = (host: Element, title: string, content: unknown): TemplateResult =>
  html`<dialog
    class="card"
    aria-labelledby="title"
    ${ref(openSoon)}
    @click=${closeFromOutside}
    @close=${() => fire(host, "closed")}
  >
    <header>
      <h2 id="title">${title}</h2>
      ${closeButton()}
    </header>
    <div class="content" tabindex="0" role="group" aria-labelledby="title">${content}</div>
  </dialog>`;
