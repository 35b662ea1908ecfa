import { GAME_NOT_FOUND } from "../../engine/match/decider.ts";
import { NewMessage, ReadMark } from "../../engine/protocol/chat.ts";
import { NewNotes } from "../../engine/protocol/notes.ts";
import { resetTimerOnRequest } from "../games/absence.ts";
import { loadGame } from "../games/game.ts";
import { PageQuery } from "../routing/cursor.ts";
import { reply, route, type Routes } from "../routing/route.ts";
import { readChat, sendMessage } from "./game-chat.ts";
import { readLobbyChat, sendLobbyMessage } from "./lobby-chat.ts";
import { readNotes, saveNotes } from "./notes.ts";
import { markAsRead } from "./unread.ts";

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
      refusals: ["muted", "rate-limited"],
    },
    async ({ id, services, player, body }) => {
      const game = await loadGame(services, id);
      if (game) await resetTimerOnRequest(services, game, player);
      const message = game ? await sendMessage(services, game, player, body.text) : GAME_NOT_FOUND;
      return message.ok ? reply({ message: message.value }) : message;
    },
  ),

  "PUT /api/games/{id}/chat/read": route(
    {
      name: "markChatRead",
      summary: "Mark the chat of a game of yours as read, up to a message",
      token: "required",
      body: ReadMark,
      response: "MarkedRead",
      refusals: ["not-seated", "rate-limited"],
    },
    async ({ id, services, player, body }) => {
      const game = await loadGame(services, id);
      const at = game ? await markAsRead(services, game, player, body.message) : GAME_NOT_FOUND;
      return at.ok ? reply({ at: at.value }) : at;
    },
  ),

  "GET /api/games/{id}/notes": route(
    { name: "getNotes", summary: "Your private notes on a game", token: "required", response: "Notes" },
    async ({ id, services, player }) =>
      (await loadGame(services, id)) ? reply(await readNotes(services, id, player)) : GAME_NOT_FOUND,
  ),

  "PUT /api/games/{id}/notes": route(
    {
      name: "saveNotes",
      summary: "Replace your private notes on a game of yours",
      token: "required",
      body: NewNotes,
      response: "Notes",
      refusals: ["not-seated", "stale", "rate-limited"],
    },
    async ({ id, services, player, body }) => {
      const game = await loadGame(services, id);
      const notes = game ? await saveNotes(services, game, player, body) : GAME_NOT_FOUND;
      return notes.ok ? reply(notes.value) : notes;
    },
  ),
};

export const LOBBY_CHAT_ROUTES: Routes = {
  "GET /api/lobby/chat": route(
    {
      name: "getLobbyChat",
      summary: "The latest messages of the last day in the lobby's chat, oldest first",
      token: "members",
      query: PageQuery,
      response: "LobbyChat",
      refusals: ["lobby-chat-off"],
      isPublicList: true,
    },
    async ({ services, query }) => {
      const chat = await readLobbyChat(services, query.cursor);
      return chat.ok ? reply(chat.value) : chat;
    },
  ),

  "POST /api/lobby/chat": route(
    {
      name: "sayInLobby",
      summary: "Say something in the lobby",
      token: "required",
      body: NewMessage,
      status: 201,
      response: "Said",
      refusals: ["lobby-chat-off", "muted", "rate-limited"],
    },
    async ({ services, player, body }) => {
      const message = await sendLobbyMessage(services, player, body.text);
      return message.ok ? reply({ message: message.value }) : message;
    },
  ),
};
