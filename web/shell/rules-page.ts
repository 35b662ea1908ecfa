// The parts that every game's rules page is written with. Their styles are in styles/rules-page.css.
import { msg } from "@lit/localize";
import { html, type TemplateResult } from "lit";

export const heading = (text: string): TemplateResult => html`<h2>${text}</h2>`;

export const paragraphs = (...texts: unknown[]): TemplateResult[] =>
  texts.map((text) => html`<p>${text}</p>`);

export const items = (...texts: unknown[]): TemplateResult[] => texts.map((text) => html`<li>${text}</li>`);

/** Text beside a picture. */
export const illustrated = (picture: TemplateResult, text: unknown): TemplateResult =>
  html`<div class="pictured">
    <div class="stack">${text}</div>
    <div class="diagram">${picture}</div>
  </div>`;

/** A rule that the published rules do not give. */
export const ruling = (text: string): TemplateResult =>
  html`${text} <span class="ruling">${msg("Our ruling")}</span>`;
