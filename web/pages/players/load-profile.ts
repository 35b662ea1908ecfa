import type { Profile, Statistics } from "../../../engine/protocol/players.ts";
import { ok, type Result } from "../../../engine/result.ts";
import { sumStatistics } from "../../../engine/statistics/sum.ts";
import { fetchPages, withCursor } from "../../data/api/pages.ts";
import { queryOf } from "../../data/api/query.ts";
import { getWithOwnToken } from "../../data/session.ts";

export type StatisticsByGame = Statistics["games"];

export interface LoadedProfile {
  readonly profile: Profile;
  /** They count only public games, unless this is the viewer's own profile. */
  readonly statistics: StatisticsByGame;
  /** The player who is looking, unless they are a visitor or are banned. */
  readonly viewer?: string;
  /** On another player's page: the viewer's statistics in all their games together, private ones too. */
  readonly together?: StatisticsByGame;
}

async function fetchStatistics(path: string): Promise<Result<StatisticsByGame>> {
  const pages = await fetchPages(getWithOwnToken<Statistics>, path);
  return pages.ok ? ok(sumStatistics(pages.value.map(({ games }) => games))) : pages;
}

/** With all the player's titles, which nearly always fit in the first answer. */
async function fetchProfile(id: string, cursor?: string): Promise<Result<Profile>> {
  const first = await getWithOwnToken<Profile>(withCursor(`players/${id}`, cursor));
  if (!first.ok || !first.value.titlesCursor) return first;
  const rest = await fetchProfile(id, first.value.titlesCursor);
  return rest.ok ? ok({ ...first.value, titles: [...first.value.titles, ...rest.value.titles] }) : rest;
}

/** Everything above a profile's list of games. It comes all at once, so that nothing on the page moves. */
export async function loadProfile(id: string, viewer: string | undefined): Promise<Result<LoadedProfile>> {
  const isOwn = viewer === id;
  const [profile, statistics, together] = await Promise.all([
    fetchProfile(id),
    fetchStatistics(isOwn ? "me/statistics" : `players/${id}/statistics`),
    viewer && !isOwn ? fetchStatistics(`me/statistics${queryOf({ opponent: id })}`) : ok(undefined),
  ]);
  if (!profile.ok) return profile;
  const isBanned = [statistics, together].some((answer) => !answer.ok && answer.error.code === "banned");
  if (isBanned && viewer) return loadProfile(id, undefined);
  if (!statistics.ok) return statistics;
  if (!together.ok) return together;
  return ok({ profile: profile.value, statistics: statistics.value, viewer, together: together.value });
}
