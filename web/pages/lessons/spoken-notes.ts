// A lesson's text may hold notes in square brackets, such as [2,-1]. A screen reader's user needs them to find a
// cell, and someone who sees the highlighted cell does not.
import { html } from "lit";

const NOTE = / \[(.*?)\]/g;

export const spokenText = (text: string): string => text.replaceAll(NOTE, " ($1)");

/** The notes stay in the page, visually hidden. */
export const shownText = (text: string): unknown[] =>
  text.split(NOTE).map((part, index) => (index % 2 ? html`<span class="unseen"> (${part})</span>` : part));
