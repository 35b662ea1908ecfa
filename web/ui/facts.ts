import { html, type TemplateResult } from "lit";

/** Short facts with dots between them. A line breaks after a dot, and inside a fact only if that alone is too long. */
export const factLine = (...facts: readonly string[]): TemplateResult[] =>
  facts.map(
    (fact, index) => html`<span class="whole">${index < facts.length - 1 ? `${fact} ·` : fact}</span> `,
  );
