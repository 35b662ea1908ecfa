// The keys of the ratings' view rows, and the reads of them. `game` is a kind of game, such as "tantrix".
import type { Rating } from "../../engine/protocol/players.ts";
import type { RatingSnapshot } from "../../engine/ratings/decider.ts";
import { streamIdOf } from "../event-store/stream-id.ts";
import { LAST_CHARACTER } from "../ports/tables.ts";
import { sortable } from "../stores/lists.ts";
import type { RowKey, ViewStore } from "../stores/view-store.ts";

/** Its `seq` says how far a ratings stream has been projected. */
export const checkpointKey = (streamId: string): RowKey => ({ key: streamId, part: "folded" });

/** What one game did to its players' ratings. */
export const ratingChangesKey = (gameId: string): RowKey => ({ key: gameId, part: "ratings" });

const historyPrefix = (game: string): string => `rung#${game}#`;

/** A player's rating after the result with this `seq`. */
export const historyKey = (game: string, player: string, seq: number): RowKey => ({
  key: streamIdOf("player", player),
  part: historyPrefix(game) + sortable(seq),
});

/** A player's current rating. This row is also their entry in the leaderboard. */
export const currentRatingKey = (game: string, player: string): RowKey => ({
  key: streamIdOf("player", player),
  part: `rating#${game}`,
});

/** A player's ratings after their latest games, newest first. */
export async function ratingHistory(
  views: ViewStore,
  game: string,
  player: string,
  limit: number,
): Promise<RatingSnapshot[]> {
  const from = historyPrefix(game);
  const range = { from, to: from + LAST_CHARACTER, limit, descending: true };
  return (await views.parts<RatingSnapshot>(streamIdOf("player", player), range)).flatMap(
    ({ data }) => data ?? [],
  );
}

/** Reads these players' current ratings in these kinds of game, and returns a function that looks one up. */
export async function loadRatings(
  views: ViewStore,
  games: readonly string[],
  players: readonly string[],
): Promise<(game: string, player: string) => Rating | undefined> {
  const keys = [...new Set(players)].flatMap((player) => games.map((game) => currentRatingKey(game, player)));
  const rows = await views.get<RatingSnapshot>(keys);
  return (game, player) => {
    const wanted = currentRatingKey(game, player);
    return rows.find(({ key, part }) => key === wanted.key && part === wanted.part)?.data?.rating;
  };
}
