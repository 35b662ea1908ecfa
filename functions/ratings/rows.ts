// The keys of the ratings' view rows, and the reads of them. `gameKind` is "tantrix", for example.
import type { Rating } from "../../engine/protocol/players.ts";
import type { RatingSnapshot } from "../../engine/ratings/decider.ts";
import { streamIdOf } from "../event-store/stream-id.ts";
import { LAST_CHARACTER } from "../ports/tables.ts";
import { sortable } from "../stores/lists.ts";
import { readPageWith, type ListPage, type PageRequest } from "../stores/pages.ts";
import { VIEWS_VERSION, type RowKey, type ViewStore } from "../stores/view-store.ts";

/** Its `seq` says how far a ratings stream has been projected. A new version of the views starts again. */
export const checkpointKey = (streamId: string): RowKey => ({
  key: streamId,
  part: `checkpoint#${VIEWS_VERSION}`,
});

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

/** A page of a player's ratings after each of their games, newest first. */
export async function ratingHistory(
  views: ViewStore,
  gameKind: string,
  player: string,
  page: Pick<PageRequest, "size" | "start">,
): Promise<ListPage<RatingSnapshot>> {
  const from = historyPrefix(gameKind);
  const { entries, next } = await readPageWith(
    (range) => views.parts<RatingSnapshot>(streamIdOf("player", player), range),
    ({ part }) => part,
    { from, to: from + LAST_CHARACTER, descending: true, ...page },
  );
  return { entries: entries.flatMap(({ data }) => data ?? []), next };
}

/** Reads these players' current ratings in these kinds of game, and returns a function that looks one up. */
export async function loadRatings(
  views: ViewStore,
  gameKinds: readonly string[],
  players: readonly string[],
): Promise<(gameKind: string, player: string) => Rating | undefined> {
  const keys = [...new Set(players)].flatMap((player) =>
    gameKinds.map((gameKind) => currentRatingKey(gameKind, player)),
  );
  const rows = await views.get<RatingSnapshot>(keys);
  return (gameKind, player) => {
    const wanted = currentRatingKey(gameKind, player);
    return rows.find(({ key, part }) => key === wanted.key && part === wanted.part)?.data?.rating;
  };
}
