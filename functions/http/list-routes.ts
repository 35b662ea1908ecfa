// The routes that read views.
import * as z from "zod/mini";
import { findRules } from "../../engine/games.ts";
import { described } from "../../engine/protocol/described.ts";
import { refuse } from "../../engine/protocol/errors.ts";
import { LIMITS } from "../../engine/protocol/limits.ts";
import { hasLength, isOneLine } from "../../engine/protocol/text.ts";
import { isId } from "../ids.ts";
import type { Range } from "../stores/view-store.ts";
import { finishedGames, gamesInProgress, offers, unfinishedGames } from "../views/cards.ts";
import { LISTS, sortable } from "../views/lists.ts";
import { leaderboardOf, profileOf, searchPlayers } from "../views/people.ts";
import { like } from "./request.ts";
import { reply, route, type Routes } from "./route.ts";

const Period = z.object({
  month: described(
    "Such as 2026-03, in UTC.",
    like(/^(19[7-9]\d|[2-9]\d{3})-(0[1-9]|1[0-2])$/, "a month such as 2026-03"),
  ),
  cursor: described("That of the page before.", like(/^\d{14}-\w{1,64}$/, "the cursor of an earlier answer")),
});
const ArchiveQuery = z.extend(Period, {
  player: described("A player's id.", z.optional(z.string())),
  game: described("A kind of game.", z.optional(z.string())),
});
const Search = z.object({ name: z.string().check(hasLength(1, LIMITS.nameCharacters), isOneLine) });

const NO_PLAYER = refuse("not-found", "There is no player with this id.");

/** Months are those of UTC. A rank goes on after its time, so the first instant of the next month is left out. */
function rangeOf({ month, cursor }: z.infer<typeof Period>): Range {
  if (month === undefined) return { to: cursor };
  const [year = 0, number = 0] = month.split("-").map(Number);
  const end = sortable(Date.UTC(year, number));
  return { from: sortable(Date.UTC(year, number - 1)), to: cursor && cursor < end ? cursor : end };
}

export const LIST_ROUTES: Routes = {
  "GET /api/lobby": route(
    { name: "getLobby", summary: "Games with a free seat, and games in progress", answer: "Lobby" },
    async ({ services }) => {
      const [games, playing] = await Promise.all([offers(services), gamesInProgress(services)]);
      return reply({ games, playing, now: services.now() });
    },
  ),

  "GET /api/games": route(
    {
      name: "listFinishedGames",
      summary: "Finished games that are not private, newest first",
      query: ArchiveQuery,
      answer: "GameList",
      refusals: ["not-found"],
    },
    async ({ services, query }) => {
      const { game, player } = query;
      const rules = game === undefined ? undefined : findRules(services.games, game);
      if (rules?.ok === false) return rules;
      if (player !== undefined && !isId(player)) return NO_PLAYER;
      return reply(await finishedGames(services, LISTS.archive(game, player), rangeOf(query)));
    },
  ),

  "GET /api/me/games": route(
    {
      name: "listMyGames",
      summary: "Your unfinished games, those that wait for your move first",
      token: "needed",
      answer: "GameList",
    },
    async ({ services, player }) => reply({ games: await unfinishedGames(services, player) }),
  ),

  "GET /api/me/history": route(
    {
      name: "listMyHistory",
      summary: "Your finished games, private ones too, newest first",
      token: "needed",
      query: Period,
      answer: "GameList",
    },
    async ({ services, player, query }) =>
      reply(await finishedGames(services, LISTS.history(player), rangeOf(query))),
  ),

  "GET /api/players": route(
    {
      name: "findPlayers",
      summary: "Players by the start of a word of their name",
      query: Search,
      answer: "FoundPlayers",
    },
    async ({ services, query }) => reply({ players: await searchPlayers(services, query.name) }),
  ),

  "GET /api/players/{id}": route(
    { name: "getProfile", summary: "A player's ratings and results", answer: "Profile" },
    async ({ id, services }) => {
      const profile = await profileOf(services, id);
      return profile ? reply(profile) : NO_PLAYER;
    },
  ),

  "GET /api/leaderboards/{id}": route(
    {
      name: "getLeaderboard",
      summary: 'The best players of a kind of game, whose id is such as "tantrix"',
      answer: "Leaderboard",
    },
    async ({ id, services }) => {
      const rules = findRules(services.games, id);
      return rules.ok ? reply(await leaderboardOf(services, id)) : refuse("not-found", rules.error.message);
    },
  ),
};
