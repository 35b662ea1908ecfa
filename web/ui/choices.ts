// A row of radio buttons. Its styles are in styles/choices.css.
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";

export interface Choice<Value> {
  /** Tells one group of radio buttons from another in the same form. */
  readonly group: string;
  readonly values: readonly Value[];
  readonly chosen: Value | undefined;
  readonly choose: (value: Value) => void;
  readonly isTaken?: (value: Value) => boolean;
}

export function choices<Value>(choice: Choice<Value>, show: (value: Value) => unknown): TemplateResult {
  return html`<div class="choices">
    ${choice.values.map(
      (value) =>
        html`<label class="choice">
          <input
            type="radio"
            name=${choice.group}
            .checked=${live(value === choice.chosen)}
            ?disabled=${choice.isTaken?.(value)}
            @change=${() => choice.choose(value)}
          />
          ${show(value)}
        </label>`,
    )}
  </div>`;
}
