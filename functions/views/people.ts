// Reads what the views know of players: search, profiles, leaderboards and the ratings at a game.
import { range } from "../../engine/lists.ts";
import { occupantOf } from "../../engine/match/state.ts";
import {
  ANONYMOUS,
  UNRATED,
  type FoundPlayer,
  type GameRatings,
  type Leaderboard,
  type Profile,
} from "../../engine/protocol/players.ts";
import { ratedAs } from "../../engine/ratings/skill.ts";
import type { GameLog } from "../game/game-log.ts";
import { namerOf, publicName } from "../players/names.ts";
import type { Services } from "../services.ts";
import type { StoredPlayer } from "../stores/player-store.ts";
import { LAST, type Range } from "../stores/view-store.ts";
import { readSubject } from "../subjects.ts";
import { LISTS } from "./lists.ts";
import { rankOfName, searchable } from "./name-rows.ts";
import { changesKey, ratingsOf, rungsOf, type Changes } from "./rating-rows.ts";

const SHOWN = { found: 30, leaders: 50, rungs: 200 } as const;

/** The players of a list who have a name to show, in its order. */
async function playersIn({ views, players }: Services, list: string, part: Range): Promise<StoredPlayer[]> {
  const ids = [...new Set((await views.list(list, part)).map(({ key }) => readSubject(key).id))];
  const found = await players.find(ids);
  return ids.flatMap((id) => found.get(id) ?? []).filter(publicName);
}

async function described(
  { views, games }: Services,
  players: readonly StoredPlayer[],
): Promise<FoundPlayer[]> {
  const kinds = games.map(({ game }) => game);
  const ratingOf = await ratingsOf(
    views,
    kinds,
    players.map(({ id }) => id),
  );
  const nameOf = namerOf(new Map(players.map((player) => [player.id, player])));
  return players.map(({ id, createdAt }) => {
    const ratings = kinds.flatMap((game) => (ratingOf(game, id) ? [[game, ratingOf(game, id)]] : []));
    return { ...nameOf(id), since: createdAt, ratings: Object.fromEntries(ratings) };
  });
}

export async function searchPlayers(services: Services, text: string): Promise<FoundPlayer[]> {
  const from = rankOfName(searchable(text));
  if (from === "") return [];
  const players = await playersIn(services, LISTS.names, { from, to: from + LAST, limit: SHOWN.found });
  return described(
    services,
    players.filter(({ name = "" }) => searchable(name).includes(from)),
  );
}

export async function profileOf(services: Services, id: string): Promise<Profile | undefined> {
  const [player] = await described(services, [...(await services.players.find([id])).values()]);
  if (!player) return undefined;
  const climbs = await Promise.all(
    Object.keys(player.ratings).map(async (game) => ({
      game,
      rungs: await rungsOf(services.views, game, id, SHOWN.rungs),
    })),
  );
  const history = climbs.map(({ game, rungs }) => [
    game,
    rungs.map(({ at, rating }) => ({ at, rating: rating.rating })).toReversed(),
  ]);
  const results = climbs.map(({ game, rungs }) => [game, rungs[0]?.results]);
  return { ...player, history: Object.fromEntries(history), results: Object.fromEntries(results) };
}

export async function leaderboardOf(services: Services, game: string): Promise<Leaderboard> {
  const leaders = await playersIn(services, LISTS.leaderboard(game), {
    descending: true,
    limit: SHOWN.leaders,
  });
  const ratingOf = await ratingsOf(
    services.views,
    [game],
    leaders.map(({ id }) => id),
  );
  return {
    players: leaders.map(({ id, name = ANONYMOUS }) => ({ id, name, ...(ratingOf(game, id) ?? UNRATED) })),
  };
}

export async function ratingsAtGame({ views }: Services, { id, match }: GameLog): Promise<GameRatings> {
  const [counted] = await views.get<Changes>([changesKey(id)]);
  if (counted?.data) return { seats: counted.data };
  const { game, players } = match.created;
  const ratingOf = await ratingsOf(views, [game], match.seats.map(ratedAs));
  return {
    seats: range(players).map((seat) => {
      const sitter = occupantOf(match, seat);
      return sitter ? (ratingOf(game, ratedAs(sitter)) ?? UNRATED) : null;
    }),
  };
}
