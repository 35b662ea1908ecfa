// The routes that show players and their ratings.
import * as z from "zod/mini";
import { findRules } from "../../engine/games.ts";
import { refuse } from "../../engine/protocol/errors.ts";
import { LIMITS } from "../../engine/protocol/limits.ts";
import { hasLength, isOneLine } from "../../engine/protocol/text.ts";
import { PLAYER_NOT_FOUND } from "../players/player.ts";
import { reply, route, type Routes } from "../routing/route.ts";
import { leaderboardOf, profileOf, searchPlayers } from "./queries.ts";

const Search = z.object({ name: z.string().check(hasLength(1, LIMITS.nameCharacters), isOneLine) });

export const PROFILE_ROUTES: Routes = {
  "GET /api/players": route(
    {
      name: "findPlayers",
      summary: "Players by the start of a word of their name",
      query: Search,
      response: "FoundPlayers",
    },
    async ({ services, query }) => reply({ players: await searchPlayers(services, query.name) }),
  ),

  "GET /api/players/{id}": route(
    { name: "getProfile", summary: "A player's ratings and results", response: "Profile" },
    async ({ id, services }) => {
      const profile = await profileOf(services, id);
      return profile ? reply(profile) : PLAYER_NOT_FOUND;
    },
  ),

  "GET /api/leaderboards/{id}": route(
    {
      name: "getLeaderboard",
      summary: 'The best players of one kind of game, such as "tantrix"',
      response: "Leaderboard",
    },
    async ({ id, services }) => {
      const rules = findRules(services.rules, id);
      return rules.ok ? reply(await leaderboardOf(services, id)) : refuse("not-found", rules.error.message);
    },
  ),
};
