import { html, nothing, type TemplateResult } from "lit";
import type { IconNode } from "lucide";
import { icon } from "../../ui/icon.ts";

interface ToolOptions {
  /** Unlike a disabled button, it keeps the focus. */
  readonly isOff?: boolean;
  readonly isPressed?: boolean;
  readonly isPrimary?: boolean;
  readonly repeats?: boolean;
}

/** A button with its label under its icon, so that five fit across a phone. Its styles are in tool-button.css. */
export const toolButton = (
  sign: IconNode,
  label: string,
  press: () => void,
  { isOff = false, isPressed, isPrimary, repeats }: ToolOptions = {},
): TemplateResult =>
  html`<button
    class="tool button ${isPrimary ? "primary" : "quiet"}"
    aria-disabled=${isOff}
    aria-pressed=${isPressed ?? nothing}
    ?data-repeats=${repeats}
    @click=${() => isOff || press()}
  >
    ${icon(sign)}${label}
  </button>`;
