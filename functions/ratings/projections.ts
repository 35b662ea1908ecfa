// The rows that follow from the ratings of one kind of game.
import type { GameRatings } from "../../engine/protocol/players.ts";
import type { RatedEvent, RatingsEvent } from "../../engine/ratings/events.ts";
import { resultsIn, type Ratings } from "../../engine/ratings/fold.ts";
import { snapshotOf } from "../../engine/ratings/rated-player.ts";
import { isPerson } from "../../engine/ratings/skill.ts";
import { LISTS } from "../stores/lists.ts";
import type { Row } from "../stores/view-store.ts";
import {
  currentRatingKey,
  historyKey,
  leaderboardSortKey,
  ratingChangesKey,
  type HistoryEntry,
} from "./rows.ts";

/** A player whose games have all been voided gets a row without data. */
function currentRatingRow(gameKind: string, { players, lastRefoldSeq }: Ratings, id: string): Row {
  const player = players.get(id);
  const row = { ...currentRatingKey(gameKind, id), seq: Math.max(player?.seq ?? 0, lastRefoldSeq) };
  if (!player) return row;
  const data = snapshotOf(player);
  if (!isPerson(id)) return { ...row, data };
  return { ...row, data, list: LISTS.leaderboard(gameKind), rank: leaderboardSortKey(id, data) };
}

/** A voided game gets rows without data. */
function resultRows(gameKind: string, ratings: Ratings, result: RatedEvent): Row[] {
  const { game: gameId, at, players } = result;
  const game = ratings.games.get(gameId);
  const seq = Math.max(result.seq, ratings.lastRefoldSeq);
  const changes: GameRatings["seats"] | undefined = game?.seats.map(({ after, change }) => ({
    ...after.rating,
    change,
  }));
  const historyRows = players.map((id, seat): Row<HistoryEntry> => {
    const after = game?.seats[seat]?.after;
    const data = after && { gameId, at, rating: after.rating, skill: after.skill };
    return { ...historyKey(gameKind, id, result.seq), seq, data };
  });
  // A player whom a later result changes again gets their row with that one.
  const currentRows = (game?.changedPlayers ?? [])
    .filter((id) => result.seq > ratings.lastRefoldSeq && ratings.players.get(id)?.seq === result.seq)
    .map((id) => currentRatingRow(gameKind, ratings, id));
  return [{ ...ratingChangesKey(gameId), seq, data: changes }, ...historyRows, ...currentRows];
}

/**
 * All rows, in steps that each make a few. A new result adds a step at the end. After a voiding the steps are new,
 * and begin with everyone's current rating, so that the leaderboard is right first.
 */
export function ratingSteps(
  gameKind: string,
  events: readonly RatingsEvent[],
  ratings: Ratings,
): (() => Row[])[] {
  const refolded = new Set(
    resultsIn(events.slice(0, ratings.lastRefoldSeq)).flatMap(({ players }) => players),
  );
  return [
    ...[...refolded].map((id) => () => [currentRatingRow(gameKind, ratings, id)]),
    ...resultsIn(events).map((result) => () => resultRows(gameKind, ratings, result)),
  ];
}
