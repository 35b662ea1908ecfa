import { localized, msg } from "@lit/localize";
import { css, html, LitElement, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { Check, Copy, Link } from "lucide";
import { icon } from "./icon.ts";
import { sheets } from "./styles/sheets.ts";

const CONFIRMATION_MS = 2000;

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Over plain HTTP there is no clipboard object, but the old command still works.
    const fill = (event: ClipboardEvent): void => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", fill);
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", fill);
    return copied;
  }
}

/** Copies a link, and says for a moment whether it did. */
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
    `,
  ];

  @property() link = "";
  /** For a text that is no link. */
  @property() label: string | undefined;
  @property() look: "primary" | "plain" | "quiet" = "quiet";
  @state() private copied: boolean | undefined;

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

  async #copy(): Promise<void> {
    this.copied = await copy(this.link);
    setTimeout(() => (this.copied = undefined), CONFIRMATION_MS);
  }
}
