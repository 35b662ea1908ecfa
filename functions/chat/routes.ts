import { GAME_NOT_FOUND } from "../../engine/match/decider.ts";
import { NewMessage } from "../../engine/protocol/chat.ts";
import { loadGame } from "../games/game.ts";
import { PageQuery } from "../routing/cursor.ts";
import { reply, route, type Routes } from "../routing/route.ts";
import { readChat, sendMessage } from "./chat.ts";

export const CHAT_ROUTES: Routes = {
  "GET /api/games/{id}/chat": route(
    {
      name: "getChat",
      summary: "The latest messages of each room that you may read, oldest first",
      token: "optional",
      query: PageQuery,
      response: "Chat",
    },
    async ({ id, services, player, query }) => {
      const game = await loadGame(services, id);
      return game ? reply(await readChat(services, game, player, query.cursor)) : GAME_NOT_FOUND;
    },
  ),

  "POST /api/games/{id}/chat": route(
    {
      name: "say",
      summary: "Say something, among the players or among the spectators",
      token: "required",
      body: NewMessage,
      status: 201,
      response: "Said",
      refusals: ["rate-limited"],
    },
    async ({ id, services, player, body }) => {
      const game = await loadGame(services, id);
      const message = game ? await sendMessage(services, game, player, body.text) : GAME_NOT_FOUND;
      return message.ok ? reply({ message: message.value }) : message;
    },
  ),
};
