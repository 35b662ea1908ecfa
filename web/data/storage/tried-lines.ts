import * as z from "zod/mini";
import { BrowserStore } from "./browser-store.ts";
import { trimStore } from "./trim.ts";

const MAX_LINES = 100;

const StoredTriedLine = z.object({
  player: z.optional(z.string()),
  /** The `seq` of the game's event after which the line starts. */
  seq: z.int(),
  /** Each with its draw or roll, as in a record. */
  moves: z.array(z.string()),
  /** How many of them are shown. */
  at: z.int(),
  savedAt: z.number(),
});

/** The moves that a player has tried in a game of days, by game and seat. */
export const triedLines = new BrowserStore("tried-line", StoredTriedLine);

/** Keeps only the latest, since nothing else deletes the line of a game that has ended. */
export const trimTriedLines = (): void =>
  trimStore(triedLines, ({ savedAt }) => savedAt, { items: MAX_LINES });
