// The routes that make one game, or read or change its log.
import * as z from "zod/mini";
import { Command } from "../../engine/match/commands.ts";
import { described } from "../../engine/protocol/described.ts";
import { NewMessage } from "../../engine/protocol/chat.ts";
import { refuse } from "../../engine/protocol/errors.ts";
import { NewGame, QuickGame } from "../../engine/protocol/http.ts";
import { LIMITS } from "../../engine/protocol/limits.ts";
import { RECORD_EXTENSION } from "../../engine/record/print.ts";
import { ok, type Result } from "../../engine/result.ts";
import { chatFor, say } from "../chat/chat.ts";
import { createGame } from "../game/create-game.ts";
import { push } from "../game/push.ts";
import { quickGame } from "../game/quick-game.ts";
import { inRuns, recordText, summaryOf, withNames } from "../game/served.ts";
import { submit } from "../game/submit.ts";
import { newId } from "../ids.ts";
import { overAllowance } from "../rate-limit.ts";
import type { Services } from "../services.ts";
import { ratingsAtGame } from "../views/people.ts";
import { like } from "./request.ts";
import { reply, route, type Routes } from "./route.ts";

/** Whom the seats are kept for, if the game is a challenge. */
async function reservedFor(
  services: Services,
  player: string,
  { opponent, players, bots = [] }: NewGame,
): Promise<Result<string[] | undefined>> {
  if (opponent === undefined) return ok(undefined);
  if (players !== 2) return refuse("bad-request", "players: a challenge is for 2");
  if (bots.length > 0) return refuse("bad-request", "bots: a challenge is between two people");
  if (opponent === player) return refuse("bad-request", "opponent: you cannot challenge yourself");
  const isKnown = (await services.players.find([opponent])).has(opponent);
  return isKnown ? ok([player, opponent]) : refuse("not-found", "opponent: there is no player with this id");
}

const COMMAND_REFUSALS = [
  "not-seated",
  "not-host",
  "seats-reserved",
  "game-over",
  "not-started",
  "already-seated",
  "game-full",
  "colour-taken",
  "stale",
  "not-your-turn",
  "already-resigned",
  "already-out",
  "already-started",
  "not-over",
  "too-late-to-abort",
  "championship-game",
  "rated-game",
  "nothing-to-take-back",
  "no-offer",
  "already-offered",
  "already-agreed",
  "too-many-offers",
  "rate-limited",
] as const;

const After = z.object({
  after: described("The last `seq` that you have.", like(/^\d{1,15}$/, "a whole number from 0 up")),
});

export const GAME_ROUTES: Routes = {
  "POST /api/games": route(
    {
      name: "createGame",
      summary: "Create a game. It seats nobody: its creator joins like anyone else",
      token: "needed",
      body: NewGame,
      status: 201,
      answer: "Id",
      refusals: ["not-found", "rate-limited"],
    },
    async ({ services, player, body }) => {
      const reserved = await reservedFor(services, player, body);
      if (!reserved.ok) return reserved;
      const id =
        (await overAllowance(services, "gamesPerHour", player)) ??
        (await createGame(services, newId(), { ...body, reserved: reserved.value }, player));
      return id.ok ? reply({ id: id.value }) : id;
    },
  ),

  "POST /api/quick-game": route(
    {
      name: "findQuickGame",
      summary: "A game to join with these terms: one from the lobby, or a new one",
      token: "needed",
      body: QuickGame,
      answer: "Id",
      refusals: ["rate-limited"],
    },
    async ({ services, logs, player, body }) => {
      const id = await quickGame(services, logs, player, body);
      return id.ok ? reply({ id: id.value }) : id;
    },
  ),

  "POST /api/games/{id}/commands": route(
    {
      name: "sendCommand",
      summary:
        "Join, move, resign or offer. A command's id that has been accepted gets its first answer again",
      token: "needed",
      command: Command,
      answer: "Appended",
      refusals: ["rules", ...COMMAND_REFUSALS],
    },
    async ({ id, services, logs, player, body }) => {
      const accepted = await submit(services, logs, { game: id, player, body });
      if (!accepted.ok) return accepted;
      await push(services, accepted.value);
      return reply({ events: await withNames(services.players, accepted.value.events) });
    },
  ),

  "GET /api/games/{id}": route(
    {
      name: "getGame",
      summary: "The game as it stands, with its legal moves",
      answer: "GameSummary",
      anyOrigin: true,
    },
    async ({ id, services, logs }) => {
      const log = await logs.current(id);
      return log.ok ? reply(await summaryOf(services, log.value)) : log;
    },
  ),

  "GET /api/games/{id}/events": route(
    { name: "getEvents", summary: "A page of its log", query: After, answer: "EventPage", anyOrigin: true },
    async ({ id, services, logs, query }) => {
      const log = await logs.current(id);
      if (!log.ok) return log;
      const all = await withNames(services.players, log.value.eventsAfter(Number(query.after ?? 0)));
      const [events = []] = inRuns(all, LIMITS.pageBytes);
      return reply({ events, more: events.length < all.length, now: services.now() });
    },
  ),

  "GET /api/games/{id}/record": route(
    {
      name: "getRecord",
      summary: "The game as a text file, with its secret once it is over",
      answer: "text/plain",
      refusals: ["not-started"],
      anyOrigin: true,
    },
    async ({ id, services, logs }) => {
      const log = await logs.current(id);
      const text = log.ok ? await recordText(services.players, log.value) : log;
      const headers = { "content-disposition": `attachment; filename="hexroom-${id}.${RECORD_EXTENSION}"` };
      return text.ok ? reply(text.value, { headers }) : text;
    },
  ),

  "GET /api/games/{id}/ratings": route(
    { name: "getGameRatings", summary: "Each seat's rating", answer: "GameRatings" },
    async ({ id, services, logs }) => {
      const log = await logs.current(id);
      return log.ok ? reply(await ratingsAtGame(services, log.value)) : log;
    },
  ),

  "GET /api/games/{id}/chat": route(
    {
      name: "getChat",
      summary: "The latest messages of each room that you may read, oldest first",
      token: "optional",
      answer: "Chat",
    },
    async ({ id, services, logs, player }) => {
      const log = await logs.current(id);
      return log.ok ? reply({ messages: await chatFor(services, log.value, player) }) : log;
    },
  ),

  "POST /api/games/{id}/chat": route(
    {
      name: "say",
      summary: "Say something, among the players or among the spectators",
      token: "needed",
      body: NewMessage,
      status: 201,
      answer: "Said",
      refusals: ["rate-limited"],
    },
    async ({ id, services, logs, player, body }) => {
      const log = await logs.current(id);
      const message = log.ok ? await say(services, log.value, player, body.text) : log;
      return message.ok ? reply({ message: message.value }) : message;
    },
  ),
};
