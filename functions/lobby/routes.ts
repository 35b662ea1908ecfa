import { QuickGame } from "../../engine/protocol/http.ts";
import { reply, route, type Routes } from "../routing/route.ts";
import { gamesInProgress, waitingGames, unfinishedGames } from "./queries.ts";
import { findQuickGame } from "./quick-game.ts";

export const LOBBY_ROUTES: Routes = {
  "GET /api/lobby": route(
    { name: "getLobby", summary: "Games with a free seat, and games in progress", response: "Lobby" },
    async ({ services }) => {
      const [games, playing] = await Promise.all([waitingGames(services), gamesInProgress(services)]);
      return reply({ games, playing, now: services.now() });
    },
  ),

  "GET /api/me/games": route(
    {
      name: "listMyGames",
      summary: "Your unfinished games, those that wait for your move first",
      token: "required",
      response: "GameList",
    },
    async ({ services, player }) => reply({ games: await unfinishedGames(services, player) }),
  ),
};

export const QUICK_GAME_ROUTES: Routes = {
  "POST /api/quick-game": route(
    {
      name: "findQuickGame",
      summary: "A game to join with these terms: one from the lobby, or a new one",
      token: "required",
      body: QuickGame,
      response: "Id",
      refusals: ["rate-limited"],
    },
    async ({ services, player, body }) => {
      const id = await findQuickGame(services, player, body);
      return id.ok ? reply({ id: id.value }) : id;
    },
  ),
};
