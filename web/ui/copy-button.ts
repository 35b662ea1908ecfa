import { localized, msg } from "@lit/localize";
import { css, html, LitElement, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { Check, Copy, Link } from "lucide";
import { icon } from "./icon.ts";
import { sheets } from "./styles/sheets.ts";

const CONFIRMATION_MS = 2000;

/**
 * Copies a selection, which is all that a page over plain HTTP may do. The text field stands beside the button,
 * since nothing outside a modal dialog can be selected.
 */
function copyBySelection(text: string, button: HTMLElement): boolean {
  // Since it is read-only, a phone opens no keyboard for it.
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  field.className = "selection";
  button.after(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, text.length);
  const isCopied = document.execCommand("copy");
  button.focus({ preventScroll: true });
  field.remove();
  return isCopied;
}

/** Safari allows either way only during the gesture, so nothing is awaited before the first try. */
async function copy(text: string, button: HTMLElement): Promise<boolean> {
  try {
    // Over plain HTTP there is no `clipboard`, and this throws at once.
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelection(text, button);
  }
}

/** Copies a link or another text, and says for a moment whether it did. */
@customElement("copy-button")
@localized()
export class CopyButton extends LitElement {
  static override styles = [
    sheets(),
    css`
      :host {
        display: inline-grid;
        min-width: max-content;
      }

      .selection {
        position: fixed;
        opacity: 0;
        /* iOS zooms in on a field with smaller text. */
        font-size: 16px;
        -webkit-user-select: text;
        user-select: text;
      }
    `,
  ];

  @property() text = "";
  /** For a text that is no link. */
  @property() label: string | undefined;
  @property() look: "primary" | "plain" | "quiet" = "quiet";
  @state() private copied: boolean | undefined;
  #resetTimer: ReturnType<typeof setTimeout> | undefined;

  override render(): TemplateResult {
    const label =
      this.copied === undefined
        ? (this.label ?? msg("Copy link"))
        : this.copied
          ? msg("Copied")
          : msg("Not copied");
    return html`<button type="button" part="button" class="button ${this.look}" @click=${this.#copy}>
      ${icon(this.copied ? Check : this.label ? Copy : Link)}<span aria-live="polite">${label}</span>
    </button>`;
  }

  async #copy({ currentTarget }: Event): Promise<void> {
    this.copied = await copy(this.text, currentTarget as HTMLElement);
    clearTimeout(this.#resetTimer);
    this.#resetTimer = setTimeout(() => (this.copied = undefined), CONFIRMATION_MS);
  }
}
