// Where ratings stand among the views, and how they are read.
import type { GameRatings, Rating, Results } from "../../engine/protocol/players.ts";
import type { Skill } from "../../engine/ratings/skill.ts";
import type { RowKey, ViewStore } from "../stores/view-store.ts";
import { subjectOf } from "../subjects.ts";
import { sortable } from "./lists.ts";

/** A player after one rated game. */
export interface Rung {
  readonly at: number;
  readonly skill: Skill;
  readonly rating: Rating;
  readonly results: Results;
}

/** How far the log of a kind of game's results has been folded. */
export const foldedKey = (game: string): RowKey => ({ key: subjectOf("ratings", game), part: "folded" });

/** What one game did to its players' ratings. That it is there says that the game has been counted. */
export const changesKey = (id: string): RowKey => ({ key: id, part: "ratings" });
export type Changes = GameRatings["seats"];

export const rungKey = (game: string, player: string, seq: number): RowKey => ({
  key: subjectOf("player", player),
  part: `rung#${game}#${sortable(seq)}`,
});

/** The latest rung once more, as the row that stands in the leaderboard. */
export const topKey = (game: string, player: string): RowKey => ({
  key: subjectOf("player", player),
  part: `rating#${game}`,
});

/** A player's latest rungs up to result `seq`, newest first. */
export async function rungsOf(
  views: ViewStore,
  game: string,
  player: string,
  limit: number,
  seq = 1e13,
): Promise<Rung[]> {
  const { key, part: to } = rungKey(game, player, seq);
  const rows = await views.parts<Rung>(key, {
    from: rungKey(game, player, 0).part,
    to,
    limit,
    descending: true,
  });
  return rows.flatMap(({ data }) => data ?? []);
}

/** Looks up these players' present ratings in these kinds of game. */
export async function ratingsOf(
  views: ViewStore,
  games: readonly string[],
  players: readonly string[],
): Promise<(game: string, player: string) => Rating | undefined> {
  const keys = [...new Set(players)].flatMap((player) => games.map((game) => topKey(game, player)));
  const rows = await views.get<Rung>(keys);
  return (game, player) => {
    const wanted = topKey(game, player);
    return rows.find(({ key, part }) => key === wanted.key && part === wanted.part)?.data?.rating;
  };
}
