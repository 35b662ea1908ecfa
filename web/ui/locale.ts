// The language that is being spoken, and what `Intl` says in it. language.ts chooses it for the site, and
// embed/tongue.ts for an embedded replay, so nothing here may need the site or its settings.
let spoken = "en";
const listeners = new Set<() => unknown>();

export const language = (): string => spoken;

export function speak(next: string): void {
  if (next === spoken) return;
  spoken = next;
  for (const changed of listeners) changed();
}

/** For words that are kept outside a template. Returns the way to stop listening. */
export function onLanguageChange(changed: () => unknown): () => void {
  listeners.add(changed);
  return () => listeners.delete(changed);
}

/** The first of these tags, such as `hu-HU`, whose language is known. Failing that, English. */
export const firstKnown = (tags: readonly string[], known: readonly string[]): string =>
  tags.map((tag) => tag.toLowerCase().split(/[-_]/)[0] ?? "").find((code) => known.includes(code)) ?? "en";

export const listOf = (names: readonly string[], type?: "disjunction"): string =>
  new Intl.ListFormat(spoken, { type }).format(names);

export const formatNumber = (number: number, options?: Intl.NumberFormatOptions): string =>
  new Intl.NumberFormat(spoken, { useGrouping: false, ...options }).format(number);
