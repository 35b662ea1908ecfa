// Reads the views of players: search, profiles and leaderboards.
import {
  ANONYMOUS,
  UNRATED,
  type FoundPlayer,
  type Leaderboard,
  type Profile,
} from "../../engine/protocol/players.ts";
import { parseStreamId } from "../event-store/stream-id.ts";
import { nameLookup, publicName } from "../players/names.ts";
import { LAST_CHARACTER } from "../ports/tables.ts";
import { loadRatings, ratingHistory } from "../ratings/rows.ts";
import type { Services } from "../services.ts";
import { LISTS } from "../stores/lists.ts";
import type { StoredPlayer } from "../stores/player-store.ts";
import type { Range } from "../stores/view-store.ts";
import { rankOfName, searchable } from "./projections.ts";

const SHOWN = { found: 30, leaders: 50, history: 200 } as const;

/** The players of a list who have a name to show, in its order. */
async function playersInList(
  { views, players }: Services,
  list: string,
  range: Range,
): Promise<StoredPlayer[]> {
  const ids = [...new Set((await views.list(list, range)).map(({ key }) => parseStreamId(key).id))];
  const found = await players.find(ids);
  return ids.flatMap((id) => found.get(id) ?? []).filter(publicName);
}

async function withRatings(
  { views, rules }: Services,
  players: readonly StoredPlayer[],
): Promise<FoundPlayer[]> {
  const kinds = rules.map(({ game }) => game);
  const ratingOf = await loadRatings(
    views,
    kinds,
    players.map(({ id }) => id),
  );
  const nameOf = nameLookup(new Map(players.map((player) => [player.id, player])));
  return players.map(({ id, createdAt }) => {
    const ratings = kinds.flatMap((game) => (ratingOf(game, id) ? [[game, ratingOf(game, id)]] : []));
    return { ...nameOf(id), since: createdAt, ratings: Object.fromEntries(ratings) };
  });
}

export async function searchPlayers(services: Services, text: string): Promise<FoundPlayer[]> {
  const from = rankOfName(searchable(text));
  if (from === "") return [];
  const players = await playersInList(services, LISTS.names, {
    from,
    to: from + LAST_CHARACTER,
    limit: SHOWN.found,
  });
  return withRatings(
    services,
    players.filter(({ name = "" }) => searchable(name).includes(from)),
  );
}

export async function profileOf(services: Services, id: string): Promise<Profile | undefined> {
  const [player] = await withRatings(services, [...(await services.players.find([id])).values()]);
  if (!player) return undefined;
  const histories = await Promise.all(
    Object.keys(player.ratings).map(async (game) => ({
      game,
      snapshots: await ratingHistory(services.views, game, id, SHOWN.history),
    })),
  );
  const history = histories.map(({ game, snapshots }) => [
    game,
    snapshots.map(({ at, rating }) => ({ at, rating: rating.rating })).toReversed(),
  ]);
  const results = histories.map(({ game, snapshots }) => [game, snapshots[0]?.results]);
  return { ...player, history: Object.fromEntries(history), results: Object.fromEntries(results) };
}

export async function leaderboardOf(services: Services, game: string): Promise<Leaderboard> {
  const leaders = await playersInList(services, LISTS.leaderboard(game), {
    descending: true,
    limit: SHOWN.leaders,
  });
  const ratingOf = await loadRatings(
    services.views,
    [game],
    leaders.map(({ id }) => id),
  );
  return {
    players: leaders.map(({ id, name = ANONYMOUS }) => ({ id, name, ...(ratingOf(game, id) ?? UNRATED) })),
  };
}
