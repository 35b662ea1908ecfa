// A name such as 2,-1 is all that a listener has to go by, and only noise to someone who sees the marked cell.
import { html } from "lit";

const ASIDE = / \[(.*?)\]/g;

export const forTheEar = (words: string): string => words.replaceAll(ASIDE, " ($1)");

/** The asides stay in the page unseen, for a screen reader that reads it. */
export const forThePage = (words: string): unknown[] =>
  words.split(ASIDE).map((part, index) => (index % 2 ? html`<span class="unseen"> (${part})</span>` : part));
