// Every list on the site is one partition of one sparse index, so reading a page costs the same however much is stored.
import type { ListEntry, RowContent, RowKey, ViewStore } from "./view-store.ts";

const ANY = "*";

/** The names of the lists. The comment on each says what it is ordered by. */
export const LISTS = {
  /** Until when the game is offered. */
  lobby: "lobby",
  /** Roughly when it was last played in, and then when it started. */
  playing: "playing",
  /** From when the sweep must look at it. */
  deadlines: "deadlines",
  /** When it ended. */
  archive: (game = ANY, player = ANY): string => `archive#${game}#${player}`,
  /** The same, with the player's private games. */
  history: (player: string): string => `history#${player}`,
  /** Started games above the others, and then when it was created. */
  unfinished: (player: string): string => `unfinished#${player}`,
  /** When it was opened. */
  championships: (player: string): string => `championships#${player}`,
  /** Established ratings above provisional ones, and then the rating. */
  leaderboard: (game: string): string => `leaderboard#${game}`,
  /** The name, as it is searched for. */
  names: "names",
} as const;

/** A time or a count as text that sorts as the number does. */
export const sortable = (number: number): string => String(number).padStart(14, "0");

/** A card is what a list shows of a game or a championship. */
export const cardKey = (streamId: string): RowKey => ({ key: streamId, part: "card" });

/** A stream has one row for each list that it has ever been in. */
export const entryKey = (streamId: string, list: string): RowKey => ({ key: streamId, part: list });

/** Without a rank, the stream is not in the list. */
export const listRow = (streamId: string, list: string, rank: string | false | undefined): RowContent => ({
  ...entryKey(streamId, list),
  ...(rank && { list, rank }),
});

/** The cards of a list's entries, in their order. */
export async function readCards<Card>(views: ViewStore, entries: readonly ListEntry[]): Promise<Card[]> {
  // An entry that is moving within the index can be read twice.
  const streamIds = [...new Set(entries.map(({ key }) => key))];
  const rows = await views.get<Card>(streamIds.map(cardKey));
  const cards = new Map(rows.map(({ key, data }) => [key, data]));
  return streamIds.flatMap((streamId) => cards.get(streamId) ?? []);
}
