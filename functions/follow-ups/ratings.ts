// Ratings depend on the order of games, so each kind of game has a log of rated results, and they are its fold.
import { itemAt } from "../../engine/lists.ts";
import { placesOf } from "../../engine/match/outcome.ts";
import { departureOf, type Match } from "../../engine/match/state.ts";
import type { Results } from "../../engine/protocol/players.ts";
import { isPerson, NEWCOMER, ratedAs, ratingOf, skillsAfter } from "../../engine/ratings/skill.ts";
import type { RatedEvent as Rated } from "../../engine/ratings/events.ts";
import { LOST, untilWon } from "../races.ts";
import type { Services } from "../services.ts";
import { putAll, type Row, type ViewStore } from "../stores/view-store.ts";
import { subjectOf } from "../subjects.ts";
import { LISTS, sortable } from "../views/lists.ts";
import {
  changesKey,
  foldedKey,
  rungKey,
  rungsOf,
  topKey,
  type Changes,
  type Rung,
} from "../views/rating-rows.ts";

/**
 * Enters a finished rated game in the log of results, exactly once: it looks for the game among all results
 * up to the last, and the put's condition proves that this was still the last.
 */
export async function countResult(services: Services, id: string, match: Match): Promise<void> {
  const places = placesOf(match);
  if (!match.created.rated || !places?.length) return;
  // A bot runs out of time only while it waits in the queue, and anyone can fill that.
  if (match.seats.some(({ seat, bot }) => bot && departureOf(match, seat))) return;
  const { game } = match.created;
  const log = subjectOf("ratings", game);
  await untilWon(log, async () => {
    const last = await foldRatings(services, game);
    if ((await services.views.get([changesKey(id)])).length > 0) return;
    const players = match.seats.map(ratedAs);
    const result: Rated = { seq: last + 1, at: match.positionAt, type: "rated", game: id, players, places };
    await services.events.append(log, { events: [result] });
    // Whether this went in or another did, the next round folds it and looks again.
    return LOST;
  });
}

/** Folds into the views the results that are not there yet, and returns the `seq` of the last. */
export async function foldRatings({ events, views }: Services, game: string, from?: number): Promise<number> {
  let seq = from ?? (await views.get([foldedKey(game)]))[0]?.seq ?? 0;
  for (const commit of await events.readAfter<Rated>(subjectOf("ratings", game), seq)) {
    const result = itemAt(commit.events, 0);
    await putAll(views, await rowsAfter(views, game, result));
    seq = result.seq;
    await views.put({ ...foldedKey(game), seq });
  }
  return seq;
}

function resultOf({ places: [first = [], ...rest] }: Rated, seat: number): keyof Results {
  if (!first.includes(seat)) return "lost";
  return first.length > 1 && rest.length === 0 ? "drawn" : "won";
}

/** These follow from the result and from rows that stood before it, so whoever works them out gets the same. */
async function rowsAfter(views: ViewStore, game: string, result: Rated): Promise<Row[]> {
  const { seq, at, players } = result;
  const before = await Promise.all(
    players.map(async (player) => (await rungsOf(views, game, player, 1, seq - 1))[0]),
  );
  const skills = skillsAfter(
    before.map((rung) => rung?.skill ?? NEWCOMER),
    result,
  );
  const rungs = skills.map((skill, seat): Rung => {
    const results = { won: 0, drawn: 0, lost: 0, ...before[seat]?.results };
    results[resultOf(result, seat)] += 1;
    return { at, skill, rating: ratingOf(skill), results };
  });
  const changes: Changes = rungs.map(({ rating }, seat) => ({
    ...rating,
    change: rating.rating - ratingOf(before[seat]?.skill ?? NEWCOMER).rating,
  }));
  return [
    { ...changesKey(result.game), seq, data: changes },
    ...rungs.flatMap((data, seat) => {
      const player = itemAt(players, seat);
      const rank = `${Number(!data.rating.provisional)}${sortable(data.rating.rating)}`;
      return [
        { ...rungKey(game, player, seq), seq, data },
        {
          ...topKey(game, player),
          seq,
          data,
          ...(isPerson(player) && { list: LISTS.leaderboard(game), rank }),
        },
      ];
    }),
  ];
}
