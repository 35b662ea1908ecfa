import * as v from "valibot";
import type { Credentials, Player } from "../../engine/protocol/players.ts";
import { Shelf } from "./shelf.ts";

/** One browser can be several guests. A tab's address names its slot, and most tabs have this one. */
export const OWN_SLOT = 1;

/** Fired on the window when this tab has become somebody. */
export const NEW_GUEST = "hexroom-guest";

const Guest = v.object({
  id: v.string(),
  name: v.string(),
  token: v.string(),
  slot: v.pipe(v.number(), v.safeInteger()),
  since: v.number(),
});
export type Guest = v.InferOutput<typeof Guest>;

// A guest is never removed. One that the site does not know may belong to another of its data folders.
const guests = new Shelf("guest", Guest);

/** The slot's guest who has one of these seats, or else its newest. */
export function guestIn(slot: number, seated: readonly string[] = []): Guest | undefined {
  const candidates = guests.all().filter((guest) => guest.slot === slot);
  return (
    candidates.find(({ id }) => seated.includes(id)) ?? candidates.toSorted((a, b) => b.since - a.since)[0]
  );
}

export function keepGuest(slot: number, { player, token }: Credentials): Guest {
  const guest = { ...player, token, slot, since: Date.now() };
  guests.set(guest.id, guest);
  if (slot === OWN_SLOT) dispatchEvent(new Event(NEW_GUEST));
  return guest;
}

export function renameGuest({ id, name }: Player): void {
  const guest = guests.get(id);
  if (guest && guest.name !== name) guests.set(id, { ...guest, name });
}

export const isGuestSaved = ({ id }: Guest): boolean => guests.isSaved(id);

/** The first further slot whose guest has none of these seats. */
export function spareSlot(seated: readonly string[]): number {
  const used = guests.all().flatMap(({ id, slot }) => (seated.includes(id) ? [slot] : []));
  let slot = OWN_SLOT + 1;
  while (used.includes(slot)) slot += 1;
  return slot;
}
