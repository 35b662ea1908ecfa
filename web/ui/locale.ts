// The page's language, and `Intl` formats in it. app/language.ts chooses it for the site, and
// pages/embed/locale.ts for an embedded replay.
let current = "en";
const listeners = new Set<() => unknown>();

export const language = (): string => current;

export function setLanguage(next: string): void {
  if (next === current) return;
  current = next;
  for (const changed of listeners) changed();
}

/** For texts that are kept outside a template. Returns the function that unsubscribes. */
export function onLanguageChange(changed: () => unknown): () => void {
  listeners.add(changed);
  return () => listeners.delete(changed);
}

/** The first of these tags, such as `hu-HU`, whose language is known. Failing that, English. */
export const firstKnown = (tags: readonly string[], known: readonly string[]): string =>
  tags.map((tag) => tag.toLowerCase().split(/[-_]/)[0] ?? "").find((code) => known.includes(code)) ?? "en";

export const listOf = (names: readonly string[], type?: "disjunction"): string =>
  new Intl.ListFormat(current, { type }).format(names);

export const formatNumber = (number: number, options?: Intl.NumberFormatOptions): string =>
  new Intl.NumberFormat(current, { useGrouping: false, ...options }).format(number);
