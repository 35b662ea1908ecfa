// What this site's host has said about it.
import { msg } from "@lit/localize";
import * as v from "valibot";
import { CLUB_FILE, type Club } from "../../engine/protocol/club.ts";
import { KEPT_HEADER } from "../../engine/protocol/offline.ts";

/** A game is never kept waiting longer than this for the club's name. */
const PATIENCE_MS = 3000;

const text = v.optional(v.string());
const ClubFile: v.GenericSchema<Club> = v.object({
  name: text,
  notice: text,
  contact: text,
  privacy: text,
  needsJoinCode: v.boolean(),
});

let loaded: Club | undefined;
let isKept = false;

/** Never fails: without the file, the site is plain Hexroom. Every page waits for it. */
export const clubIsLoaded: Promise<unknown> = fetch(`/${CLUB_FILE}`, {
  signal: AbortSignal.timeout(PATIENCE_MS),
})
  .then(async (response) => {
    isKept = response.headers.has(KEPT_HEADER);
    return v.parse(ClubFile, await response.json());
  })
  .catch(() => ({ needsJoinCode: false }))
  .then((answer) => (loaded = answer));

/** Whether the site did not answer, and the service worker gave what it had kept. */
export const isClubKept = (): boolean => isKept;

export const club = (): Partial<Club> => loaded ?? {};

/** Empty until it is known, so that one name does not flash before another. */
export const siteName = (): string => (loaded ? (loaded.name ?? msg("Hexroom")) : "");
