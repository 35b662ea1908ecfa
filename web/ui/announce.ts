// What a screen reader is told as it happens. There is one live region for the whole site, and it stays in
// place for the document's life, since screen readers ignore one that has just appeared.
import { isInModal } from "./focus.ts";

const MAX_TEXTS = 8;
const RETRY_MS = 250;

const region = document.createElement("div");
region.id = "announcements";
region.setAttribute("aria-live", "polite");
region.setAttribute("aria-relevant", "additions");
document.body.append(region);

const waiting: string[] = [];

/** A modal dialog silences all that is outside it, so a text waits until it has closed. */
function flush(): void {
  if (isInModal()) return void setTimeout(flush, RETRY_MS);
  for (const text of waiting.splice(0))
    region.append(Object.assign(document.createElement("p"), { textContent: text }));
  while (region.childElementCount > MAX_TEXTS) region.firstElementChild?.remove();
}

/** Each text is a node of its own, so that texts in quick succession are queued and the same words can be said twice. */
export function announce(text: string): void {
  if (waiting.push(text) === 1) flush();
}
