// What this browser does on the site outside any one game's page.
import type { NewPlayer } from "../../engine/protocol/http.ts";
import type { Credentials } from "../../engine/protocol/players.ts";
import { ok, refused, type Result } from "../../engine/result.ts";
import { SiteApi } from "../net/site-api.ts";
import { newCommandId } from "../random.ts";
import { guestIn, keepGuest, OWN_SLOT, type Guest } from "../storage/guests.ts";
import { unsent } from "../storage/unsent.ts";
import { club, clubIsLoaded, isClubKept } from "./club.ts";

export const site = new SiteApi(location.origin);

// The service worker has waited for the site already, so the page need not wait all over again.
void clubIsLoaded.then(() => isClubKept() && site.reach.answeredAt < 0 && site.reach.lose());

/** A browser that has cleared its storage may still have the cookie. Tells whether that has brought a guest back. */
export const isRestored: Promise<boolean> = guestIn(OWN_SLOT)
  ? Promise.resolve(false)
  : site.get<Credentials | { token?: undefined }>("me/cookie").then((answer) => {
      if (!answer.ok || answer.value.token === undefined || guestIn(OWN_SLOT)) return false;
      keepGuest(OWN_SLOT, answer.value);
      return true;
    });

/** The site can ask for a code where the page did not expect it to: it is new, or a stored guest is unknown. */
let wasAskedForCode = false;

export const needsJoinCode = (isGuest: boolean): boolean =>
  wasAskedForCode || (!isGuest && club().needsJoinCode === true);

const MEMBERS_ONLY = refused({
  code: "unauthenticated",
  message: "This site shows its lists only to its members.",
});

/** The token of this browser's own guest. */
export const ownToken = (): string | undefined => guestIn(OWN_SLOT)?.token;

/** Fetches as this browser's own guest, if it has one. A site with a join code shows its lists to nobody else. */
export async function getWithOwnToken<Answer>(path: string): Promise<Result<Answer>> {
  if (!club().needsJoinCode) return site.get(path, ownToken());
  await isRestored;
  return ownToken() ? site.get(path, ownToken()) : MEMBERS_ONLY;
}

/** The slot's guest. One is made if it has none, or only the one that the site has turned down as `unknown`. */
export async function ensureGuest(
  slot: number,
  applicant: NewPlayer,
  unknown?: Guest,
): Promise<Result<Guest>> {
  const stored = (): Result<Guest> | undefined => {
    const guest = guestIn(slot);
    return guest && guest.id !== unknown?.id ? ok(guest) : undefined;
  };
  await isRestored;
  const known = stored();
  if (known) return known;
  const credentials = await site.call<Credentials>("POST", "players", undefined, applicant);
  wasAskedForCode = !credentials.ok && (wasAskedForCode || credentials.error.code === "join-code-needed");
  // Another tab may have made one meanwhile, and a second guest in one slot could never be reached.
  return stored() ?? (credentials.ok ? ok(keepGuest(slot, credentials.value)) : credentials);
}

/** Acts as the slot's guest, who is made first if there is none, or if the site does not know the one that there is. */
export async function asGuest<Value>(
  slot: number,
  applicant: NewPlayer,
  act: (guest: Guest) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  const known = guestIn(slot);
  const firstTry = known && (await act(known));
  if (firstTry && (firstTry.ok || firstTry.error.code !== "unauthenticated")) return firstTry;
  const guest = await ensureGuest(slot, applicant, known);
  return guest.ok ? act(guest.value) : guest;
}

/** The game's page sends this join when it opens, with its retries. */
export function joinOnArrival(game: string, player: string, colour?: string): void {
  const command = { id: newCommandId(), type: "join", colour } as const;
  unsent.set(command.id, { game, player, command });
}
