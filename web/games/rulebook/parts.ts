// The parts that every game's rules page is written with. Their styles are in rulebook.css.
import { msg } from "@lit/localize";
import { html, type TemplateResult } from "lit";

export const heading = (text: string): TemplateResult => html`<h2>${text}</h2>`;

export const subheading = (text: string): TemplateResult => html`<h3>${text}</h3>`;

export const paragraphs = (...texts: unknown[]): TemplateResult[] =>
  texts.map((text) => html`<p>${text}</p>`);

/** In a chapter, a rule or the text beside a picture, a plain string is a paragraph. */
export const blocks = (parts: readonly unknown[]): unknown[] =>
  parts.map((part) => (typeof part === "string" ? paragraphs(part) : part));

export const items = (...texts: unknown[]): TemplateResult[] => texts.map((text) => html`<li>${text}</li>`);

export const list = (...texts: unknown[]): TemplateResult =>
  html`<ul>
    ${items(...texts)}
  </ul>`;

/** Text beside a picture. The caption says all that the picture shows, so it is its text alternative too. */
export const illustrated = (picture: TemplateResult, caption: string, text: unknown): TemplateResult =>
  html`<div class="pictured">
    <div class="stack">${blocks([text].flat())}</div>
    <figure>
      <div class="diagram">${picture}</div>
      <figcaption class="soft">${caption}</figcaption>
    </figure>
  </div>`;

/** A rule that a URL fragment can link to. */
export const linkable = (id: string, ...parts: unknown[]): TemplateResult =>
  html`<div id=${id} class="rule stack" tabindex="-1">${blocks(parts)}</div>`;

/** A rule that the published rules do not give. */
export const ruling = (text: string): TemplateResult =>
  html`<span>${text} <span class="ruling">${msg("Our ruling")}</span></span>`;

/** Moves in notation, each with what it means. */
export const examples = (...rows: (readonly [move: string, meaning: string])[]): TemplateResult =>
  html`<dl>
    ${rows.map(
      ([move, meaning]) =>
        html`<dt><code translate="no">${move}</code></dt>
          <dd>${meaning}</dd>`,
    )}
  </dl>`;
