// The routes that make one game, or read or change its log.
import { NewMessage } from "../../engine/protocol/chat.ts";
import { refuse } from "../../engine/protocol/errors.ts";
import { NewGame, QuickGame, type EventPage } from "../../engine/protocol/http.ts";
import { LIMITS } from "../../engine/protocol/limits.ts";
import { quote } from "../../engine/protocol/read.ts";
import { RECORD_EXTENSION } from "../../engine/record/print.ts";
import { ok, type Result } from "../../engine/result.ts";
import { recognise } from "../authenticate.ts";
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
import { bearerToken, bodyAs, jsonBody } from "./request.ts";
import { asPlayer, reply, type Routes } from "./route.ts";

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

/** A page on any other site may read these, to show a game. They need no token. */
export const OPEN_ROUTES: ReadonlySet<string> = new Set(
  ["", "/events", "/record"].map((part) => `GET /api/games/{id}${part}`),
);

export const GAME_ROUTES: Routes = {
  "POST /api/games": asPlayer(async ({ request, services }, player) => {
    const settings = bodyAs(NewGame, request);
    if (!settings.ok) return settings;
    const reserved = await reservedFor(services, player, settings.value);
    if (!reserved.ok) return reserved;
    const id =
      (await overAllowance(services, "gamesPerHour", player)) ??
      (await createGame(services, newId(), { ...settings.value, reserved: reserved.value }, player));
    return id.ok ? reply(201, { id: id.value }) : id;
  }),

  "POST /api/quick-game": asPlayer(async ({ request, services, logs }, player) => {
    const terms = bodyAs(QuickGame, request);
    const id = terms.ok ? await quickGame(services, logs, player, terms.value) : terms;
    return id.ok ? reply(200, { id: id.value }) : id;
  }),

  "POST /api/games/{id}/commands": asPlayer(async ({ request, id, services, logs }, player) => {
    const body = jsonBody(request);
    const accepted = body.ok ? await submit(services, logs, { game: id, player, body: body.value }) : body;
    if (!accepted.ok) return accepted;
    await push(services, accepted.value);
    return reply(200, { events: await withNames(services.players, accepted.value.events) });
  }),

  "GET /api/games/{id}": async ({ id, services, logs }) => {
    const log = await logs.current(id);
    return log.ok ? reply(200, await summaryOf(services, log.value)) : log;
  },

  "GET /api/games/{id}/events": async ({ request, id, services, logs }) => {
    const after = request.queryStringParameters?.after ?? "0";
    if (!/^\d{1,15}$/.test(after)) {
      return refuse("bad-request", `after: expected a whole number from 0 up, got ${quote(after)}`);
    }
    const log = await logs.current(id);
    if (!log.ok) return log;
    const all = await withNames(services.players, log.value.eventsAfter(Number(after)));
    const [events = []] = inRuns(all, LIMITS.pageBytes);
    return reply(200, { events, more: events.length < all.length, now: services.now() } satisfies EventPage);
  },

  "GET /api/games/{id}/record": async ({ id, services, logs }) => {
    const log = await logs.current(id);
    const text = log.ok ? await recordText(services.players, log.value) : log;
    if (!text.ok) return text;
    const headers = {
      "content-type": "text/plain; charset=utf-8",
      "content-disposition": `attachment; filename="hexroom-${id}.${RECORD_EXTENSION}"`,
    };
    return reply(200, text.value, { headers });
  },

  "GET /api/games/{id}/ratings": async ({ id, services, logs }) => {
    const log = await logs.current(id);
    return log.ok ? reply(200, await ratingsAtGame(services, log.value)) : log;
  },

  "GET /api/games/{id}/chat": async ({ request, id, services, logs }) => {
    const reader = await recognise(services.players, bearerToken(request));
    if (!reader.ok) return reader;
    const log = await logs.current(id);
    return log.ok ? reply(200, { messages: await chatFor(services, log.value, reader.value) }) : log;
  },

  "POST /api/games/{id}/chat": asPlayer(async ({ request, id, services, logs }, player) => {
    const body = bodyAs(NewMessage, request);
    if (!body.ok) return body;
    const log = await logs.current(id);
    const message = log.ok ? await say(services, log.value, player, body.value.text) : log;
    return message.ok ? reply(201, { message: message.value }) : message;
  }),
};
