// Copies of the site's games that have been opened here, for use offline.
import * as z from "zod/mini";
import type { ServedEvent } from "../../../engine/match/events.ts";
import { parseGamePath } from "../paths.ts";
import { BrowserStore } from "./browser-store.ts";
import { onlineSummaries, StoredSummary, summaries } from "./game-summaries.ts";
import { trimStore } from "./trim.ts";

const LIMITS = { items: 50, characters: 1_000_000 };

const GameCopy = z.object({
  id: z.string(),
  /** Its summary. The name is part of the stored format. */
  note: StoredSummary,
  secret: z.optional(z.string()),
  // The fold is what checks events.
  events: z.array(z.custom<ServedEvent>((event) => typeof event === "object" && event !== null)),
});
export type GameCopy = z.infer<typeof GameCopy>;

export const gameCopies = new BrowserStore("opened-game", GameCopy, { isCache: true });

/** The latest first. */
export const listGameCopies = (): GameCopy[] =>
  gameCopies.all().toSorted((a, b) => b.note.seenAt - a.note.seenAt);

/** Drops those that were opened longest ago, until the rest are within their limits. */
export const trimGameCopies = (): void => trimStore(gameCopies, ({ note }) => note.seenAt, LIMITS);

/** Deletes what this browser has of the online games that were opened with this slot. */
export function forgetOnlineGames(slot: number): void {
  const isOfSlot = ({ path }: StoredSummary): boolean => parseGamePath(path)?.slot === slot;
  for (const { path } of onlineSummaries().filter(isOfSlot)) summaries.remove(path);
  for (const { id, note } of gameCopies.all()) if (isOfSlot(note)) gameCopies.remove(id);
}
