import { range } from "../../engine/lists.ts";
import { GAME_NOT_FOUND } from "../../engine/match/decider.ts";
import { occupantOf } from "../../engine/match/state.ts";
import { UNRATED, type GameRatings } from "../../engine/protocol/players.ts";
import { ratingIdOf } from "../../engine/ratings/skill.ts";
import { loadGame, type Game } from "../games/game.ts";
import { reply, route, type Routes } from "../routing/route.ts";
import type { ViewStore } from "../stores/view-store.ts";
import { loadRatings, ratingChangesKey } from "./rows.ts";

/** By seat, the rating that the game led to if it has been counted, and else the current one. */
async function ratingsAtGame(views: ViewStore, { id, match }: Game): Promise<GameRatings> {
  const [counted] = await views.get<GameRatings["seats"]>([ratingChangesKey(id)]);
  if (counted?.data) return { seats: counted.data };
  const { game, players } = match.created;
  const ratingOf = await loadRatings(views, [game], match.seats.map(ratingIdOf));
  const seats = range(players).map((seat) => {
    const occupant = occupantOf(match, seat);
    return occupant ? (ratingOf(game, ratingIdOf(occupant)) ?? UNRATED) : null;
  });
  return { seats, ...(counted && { voided: true }) };
}

export const RATING_ROUTES: Routes = {
  "GET /api/games/{id}/ratings": route(
    { name: "getGameRatings", summary: "Each seat's rating", response: "GameRatings" },
    async ({ id, services }) => {
      const game = await loadGame(services, id);
      return game ? reply(await ratingsAtGame(services.views, game)) : GAME_NOT_FOUND;
    },
  ),
};
