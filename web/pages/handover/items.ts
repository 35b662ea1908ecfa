// From browser storage into a payload at the old address, and back into storage at the new one.
import { trimGameCopies } from "../../data/storage/game-copies.ts";
import { trimReviews } from "../../data/storage/reviews.ts";
import { guests } from "../../data/storage/guests.ts";
import { receipts, type Receipt } from "../../data/storage/handover-receipts.ts";
import { firstVisit, reloadSettings } from "../../data/storage/settings.ts";
import { digestOf, type Payload } from "./payload.ts";
import { MERGE_RULES, type MergeRule, type Write } from "./merge-rules.ts";
import { addGuest } from "./players.ts";

/** Empty for a browser that has stored nothing but its first visit. Items that this tab could not save are included. */
export function exportItems(): Payload {
  const payload = MERGE_RULES.flatMap(({ store }) =>
    store
      .ids()
      .toSorted()
      .map((id) => ({ kind: store.kind, id, item: store.get(id) }))
      .filter(({ item }) => item),
  );
  return payload.some(({ kind }) => kind !== firstVisit.kind) ? payload : [];
}

interface Arrival extends Write {
  readonly rule: MergeRule;
  /** Its key in a receipt. */
  readonly key: string;
  readonly digest: string;
}

/** An item of an unknown kind, or one that its schema refuses, stays behind. */
function parse({ kind, id, item: unchecked }: Payload[number]): Arrival[] {
  const rule = MERGE_RULES.find(({ store }) => store.kind === kind);
  const item = rule?.store.schema.safeParse(unchecked).data;
  if (!rule || !item) return [];
  return [{ rule, store: rule.store, id, item, key: digestOf([kind, id]), digest: digestOf(item) }];
}

/** `last` is the digest that the item had when it last came from the same address. */
function writesFor(arrival: Arrival, last: string | undefined): Write[] {
  const { rule, store, id, item, digest } = arrival;
  const here = store.get(id);
  // It has been deleted here since, or a later release has stored something that this one cannot read.
  if (!here) return last !== undefined || store.ids().includes(id) ? [] : [arrival];
  const current = digestOf(here);
  if (current === digest) return [];
  return current === last ? [arrival] : rule.merge({ id, here, arriving: item });
}

/** Returns whether all of them will outlast the tab. A cache need not. */
function saveAll(writes: readonly Write[]): boolean {
  for (const { store, id, item } of writes) store.set(id, item);
  return writes.every(({ store, id }) => store.isCache || store.isSaved(id));
}

/** Stores what is new, or has changed at the address `from` since the last handover. */
export function importItems(from: string, payload: Payload): void {
  const arrivals = payload.flatMap(parse);
  const [earlier, last] = [receipts.all(), receipts.get(from)?.items ?? {}];
  const receiptFor = (stored: readonly Arrival[]): Receipt => ({
    digest: stored.length === payload.length ? digestOf(payload) : undefined,
    items: { ...last, ...Object.fromEntries(stored.map(({ key, digest }) => [key, digest])) },
  });
  const theirGuests = arrivals.flatMap(({ store, item }) =>
    store === guests ? [guests.schema.parse(item)] : [],
  );

  function save(arrival: Arrival): boolean {
    const { store, id, item, key, digest } = arrival;
    if (earlier.some(({ items }) => items[key] === digest)) return true;
    if (store !== guests) return saveAll(writesFor(arrival, last[key]));
    // A player arrives once, so that a later visit undoes no sign-out and no switch.
    if (!earlier.some(({ items }) => key in items)) addGuest(guests.schema.parse(item), theirGuests);
    return guests.isSaved(id);
  }

  // The first receipt only reserves its room. What does not fit is left out of the second, and so comes again.
  receipts.set(from, receiptFor(arrivals));
  receipts.set(from, receiptFor(arrivals.filter(save)));
  trimGameCopies();
  trimReviews();
  reloadSettings();
}
