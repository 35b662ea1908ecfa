// A club's own words. They are shown as text, in which only web and e-mail addresses become links.
import { LinkifyIt } from "linkify-it";
import { html, type TemplateResult } from "lit";

/** It finds `http:`, `https:` and e-mail addresses. */
const linkify = new LinkifyIt().add("ftp:", null).add("//", null);

export function linked(text: string): (TemplateResult | string)[] {
  const links = linkify.match(text) ?? [];
  const parts = links.flatMap(({ index, raw, url }, place) => [
    text.slice(links[place - 1]?.lastIndex ?? 0, index),
    html`<a href=${url}>${raw}</a>`,
  ]);
  return [...parts, text.slice(links.at(-1)?.lastIndex ?? 0)];
}

export function clubParagraphs(text: string): TemplateResult[] {
  return text.split(/\n\s*\n/).map((part) => html`<p class="as-typed" dir="auto">${linked(part)}</p>`);
}
