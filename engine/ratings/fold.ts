// Computes everyone's rating from a ratings stream. A voiding changes the past, so the fold then starts again
// without the voided games. That is why this is not the decider's `evolve`, which would do so once for each voiding.
import { Map as ImmutableMap } from "immutable";
import { playersAfter } from "./add-result.ts";
import type { RatedEvent, RatingsEvent, VoidedEvent } from "./events.ts";
import {
  NEW_PLAYER,
  shownSkillOf,
  snapshotOf,
  type RatedPlayer,
  type RatingSnapshot,
} from "./rated-player.ts";
import { pointsOf } from "./skill.ts";

/** What one result has done. */
interface RatedGame {
  /** By seat, the rating after the game, and its change in points. */
  readonly seats: readonly { readonly after: RatingSnapshot; readonly change: number }[];
  /** The ids of everyone whom it has changed. */
  readonly changedPlayers: readonly string[];
}

export interface Ratings {
  /** The `seq` of the last event that has been folded. */
  readonly seq: number;
  /** The `seq` of the last voiding that has taken out an earlier result, or 0. */
  readonly lastRefoldSeq: number;
  /** By player id. */
  readonly players: ImmutableMap<string, RatedPlayer>;
  /** By game id. Voided games are not among them. */
  readonly games: ImmutableMap<string, RatedGame>;
}

const NO_RATINGS: Ratings = { seq: 0, lastRefoldSeq: 0, players: ImmutableMap(), games: ImmutableMap() };

export const resultsIn = (events: readonly RatingsEvent[]): RatedEvent[] =>
  events.filter((event) => event.type === "rated");

const voids = (voiding: VoidedEvent, { players, startedAt, at }: RatedEvent): boolean =>
  (startedAt ?? at) <= voiding.at && players.includes(voiding.player);

/** The ratings after all of a stream's events. `earlier` is an earlier answer for the same stream, and saves work. */
export function foldRatings(events: readonly RatingsEvent[], earlier: Ratings = NO_RATINGS): Ratings {
  const results = resultsIn(events);
  const voidings = events.filter((event) => event.type === "voided");
  const lastRefold = voidings.findLast((voiding) =>
    results.some((result) => result.seq < voiding.seq && voids(voiding, result)),
  );
  const lastRefoldSeq = lastRefold?.seq ?? 0;
  const canContinue = earlier.lastRefoldSeq === lastRefoldSeq && earlier.seq <= events.length;
  const start = canContinue ? earlier : NO_RATINGS;
  const ratings = results
    .filter((result) => result.seq > start.seq && !voidings.some((voiding) => voids(voiding, result)))
    .reduce(addResult, start);
  return { ...ratings, seq: events.length, lastRefoldSeq };
}

function addResult(ratings: Ratings, result: RatedEvent): Ratings {
  const changed = playersAfter(ratings.players, result);
  const players = ratings.players.merge(changed);
  const seats = result.players.map((id) => {
    const after = snapshotOf(players.get(id, NEW_PLAYER));
    const pointsBefore = pointsOf(shownSkillOf(ratings.players.get(id, NEW_PLAYER)));
    return { after, change: after.rating.rating - pointsBefore };
  });
  const games = ratings.games.set(result.game, { seats, changedPlayers: [...changed.keys()] });
  return { ...ratings, players, games };
}
