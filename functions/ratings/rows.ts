// The keys of the ratings' view rows, and the reads of them. `gameKind` is "tantrix", for example.
import type { Rating } from "../../engine/protocol/players.ts";
import type { RatingSnapshot } from "../../engine/ratings/rated-player.ts";
import { streamIdOf } from "../event-store/stream-id.ts";
import { sortable } from "../stores/lists.ts";
import { readParts, type ListPage, type PartsRequest } from "../stores/pages.ts";
import { type RowKey, type ViewStore } from "../stores/view-store.ts";

/** What one game did to its players' ratings. */
export const ratingChangesKey = (gameId: string): RowKey => ({ key: gameId, part: "ratings" });

const historyPrefix = (gameKind: string): string => `rung#${gameKind}#`;

/** A player's rating after the result with this `seq`. */
export const historyKey = (gameKind: string, player: string, seq: number): RowKey => ({
  key: streamIdOf("player", player),
  part: historyPrefix(gameKind) + sortable(seq),
});

/** A player's current rating. This row is also their entry in the leaderboard. */
export const currentRatingKey = (gameKind: string, player: string): RowKey => ({
  key: streamIdOf("player", player),
  part: `rating#${gameKind}`,
});

/** Ranked players come first, each kind by its rating. The key ends with the time of the last game behind it. */
export const leaderboardSortKey = (player: string, { rating, skill }: RatingSnapshot): string =>
  `${Number(!rating.provisional)}${sortable(rating.rating)}-${player} ${skill.at}`;

export const lastGameInSortKey = (sortKey: string): number => Number(sortKey.split(" ")[1]);

export interface HistoryEntry extends Pick<RatingSnapshot, "rating" | "skill"> {
  readonly at: number;
  /** The game may be private, so only its player may be given this. */
  readonly gameId: string;
}

/** A page of a player's ratings after each of their games. */
export async function ratingHistory(
  views: ViewStore,
  gameKind: string,
  player: string,
  page: PartsRequest,
): Promise<ListPage<HistoryEntry>> {
  const key = streamIdOf("player", player);
  const { entries, next } = await readParts<HistoryEntry>(views, key, historyPrefix(gameKind), page);
  return { entries: entries.flatMap(({ data }) => data ?? []), next };
}

/** Reads these players' current rows in these kinds of game, and returns a function that looks one up. */
export async function loadSnapshots(
  views: ViewStore,
  gameKinds: readonly string[],
  players: readonly string[],
): Promise<(gameKind: string, player: string) => RatingSnapshot | undefined> {
  const keys = [...new Set(players)].flatMap((player) =>
    gameKinds.map((gameKind) => currentRatingKey(gameKind, player)),
  );
  const rows = await views.get<RatingSnapshot>(keys);
  return (gameKind, player) => {
    const wanted = currentRatingKey(gameKind, player);
    return rows.find(({ key, part }) => key === wanted.key && part === wanted.part)?.data;
  };
}

/** The same for their ratings alone. */
export async function loadRatings(
  ...wanted: Parameters<typeof loadSnapshots>
): Promise<(gameKind: string, player: string) => Rating | undefined> {
  const snapshotOf = await loadSnapshots(...wanted);
  return (gameKind, player) => snapshotOf(gameKind, player)?.rating;
}
