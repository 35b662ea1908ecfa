// What this site's host has said about it.
import { msg } from "@lit/localize";
import * as z from "zod/mini";
import { CLUB_FILE, type Club } from "../../engine/protocol/club.ts";
import { KEPT_HEADER } from "../../engine/protocol/offline.ts";

/** A game is never kept waiting longer than this for the club's name. */
const TIMEOUT_MS = 3000;

const text = z.optional(z.string());
const ClubFile: z.ZodMiniType<Club> = z.object({
  name: text,
  notice: text,
  contact: text,
  privacy: text,
  needsJoinCode: z.boolean(),
});

let loaded: Club | undefined;
let isFromCache = false;

/** Never fails: without the file, the site is plain Hexroom. Every page waits for it. */
export const clubIsLoaded: Promise<unknown> = fetch(`/${CLUB_FILE}`, {
  signal: AbortSignal.timeout(TIMEOUT_MS),
})
  .then(async (response) => {
    isFromCache = response.headers.has(KEPT_HEADER);
    return ClubFile.parse(await response.json());
  })
  .catch(() => ({ needsJoinCode: false }))
  .then((answer) => (loaded = answer));

/** Whether the site did not answer, and the service worker gave its cached copy. */
export const isClubFromCache = (): boolean => isFromCache;

export const club = (): Partial<Club> => loaded ?? {};

/** Empty until it is known, so that one name does not flash before another. */
export const siteName = (): string => (loaded ? (loaded.name ?? msg("Hexroom")) : "");
