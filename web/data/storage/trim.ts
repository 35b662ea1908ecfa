import type { BrowserStore } from "./browser-store.ts";

export interface StoreLimits {
  readonly items: number;
  /** A browser gives a site about five million. */
  readonly characters?: number;
}

/** Removes the oldest items, until the rest are within the limits. An unreadable item counts as the oldest. */
export function trimStore<Item extends object>(
  store: BrowserStore<Item>,
  timeOf: (item: Item) => number,
  { items, characters = Infinity }: StoreLimits,
): void {
  const entries = store.ids().map((id) => {
    const item = store.get(id);
    return { id, time: item ? timeOf(item) : 0, size: JSON.stringify(item ?? "").length };
  });
  let total = 0;
  for (const [index, { id, size }] of entries.toSorted((a, b) => b.time - a.time).entries()) {
    total += size;
    if (index >= items || total > characters) store.remove(id);
  }
}
