import { ChampionshipCommand, open } from "../../engine/championship/decide.ts";
import { CHAMPIONSHIP_NOT_FOUND } from "../../engine/championship/decider.ts";
import { findRules } from "../../engine/games.ts";
import type { ChampionshipCard, ChampionshipPage } from "../../engine/protocol/cards.ts";
import { NewChampionship } from "../../engine/protocol/http.ts";
import { ok, type Result } from "../../engine/result.ts";
import { checkMuted } from "../players/muted.ts";
import { checkRateLimit } from "../rate-limit.ts";
import { encodeCursor, PageQuery } from "../routing/cursor.ts";
import { reply, route, type RouteContext, type Routes } from "../routing/route.ts";
import { LISTS, readCards } from "../stores/lists.ts";
import { readPage } from "../stores/pages.ts";
import { loadChampionship } from "./championship.ts";
import { openChampionship, submitChampionshipCommand } from "./commands.ts";
import { championshipPage, crossTableCsv } from "./responses.ts";

const PAGE_SIZE = 100;

async function pageOf({ id, services }: RouteContext): Promise<Result<ChampionshipPage>> {
  const stream = await loadChampionship(services, id);
  return stream ? ok(await championshipPage(services.players, id, stream.state)) : CHAMPIONSHIP_NOT_FOUND;
}

export const CHAMPIONSHIP_ROUTES: Routes = {
  "POST /api/championships": route(
    {
      name: "createChampionship",
      summary: "Open a championship, as its organiser",
      token: "required",
      body: NewChampionship,
      status: 201,
      response: "Id",
      refusals: ["muted", "rate-limited"],
    },
    async ({ services, player, body }) => {
      const rules = findRules(services.rules, body.game);
      const opened = rules.ok ? open(rules.value, { ...body, organiser: player }) : rules;
      if (!opened.ok) return opened;
      // Its name is shown to other players.
      const refusal =
        checkMuted((await services.players.find([player])).get(player), services.now()) ??
        (await checkRateLimit(services, "games", player));
      return refusal ?? reply({ id: await openChampionship(services, opened.value) });
    },
  ),

  "POST /api/championships/{id}/commands": route(
    {
      name: "sendChampionshipCommand",
      summary: "Enter or withdraw, or as the organiser start it or forfeit a game",
      token: "required",
      command: ChampionshipCommand,
      response: "ChampionshipPage",
      refusals: [
        "not-organiser",
        "already-started",
        "already-entered",
        "not-entered",
        "too-many-entries",
        "championship-full",
        "too-few-players",
        "game-over",
      ],
    },
    async ({ id, services, player, body }) => {
      const state = await submitChampionshipCommand(services, { id, player, body });
      return state.ok ? reply(await championshipPage(services.players, id, state.value)) : state;
    },
  ),

  "GET /api/championships/{id}": route(
    {
      name: "getChampionship",
      summary: "Its standings and fixtures",
      token: "members",
      response: "ChampionshipPage",
    },
    async (context) => {
      const page = await pageOf(context);
      return page.ok ? reply(page.value) : page;
    },
  ),

  "GET /api/championships/{id}/events": route(
    { name: "getChampionshipEvents", summary: "Its log", token: "members", response: "ChampionshipLog" },
    async ({ id, services }) => {
      const stream = await loadChampionship(services, id);
      return stream
        ? reply({ events: stream.commits.flatMap(({ events }) => events) })
        : CHAMPIONSHIP_NOT_FOUND;
    },
  ),

  "GET /api/championships/{id}/csv": route(
    {
      name: "getCrossTable",
      summary: "Its cross-table, for a spreadsheet",
      token: "members",
      response: "text/csv",
    },
    async (context) => {
      const page = await pageOf(context);
      // The page's link names the file.
      const headers = { "content-disposition": "attachment" };
      return page.ok ? reply(crossTableCsv(page.value), { headers }) : page;
    },
  ),

  "GET /api/me/championships": route(
    {
      name: "listMyChampionships",
      summary: "Those that you have opened or entered: the unfinished first, and then the latest",
      query: PageQuery,
      token: "required",
      response: "ChampionshipList",
    },
    async ({ services: { views }, player, query }) => {
      const page = { descending: true, size: PAGE_SIZE, start: query.cursor?.[0] };
      const { entries, next } = await readPage(views, LISTS.championships(player), page);
      return reply({
        championships: await readCards<ChampionshipCard>(views, entries),
        cursor: encodeCursor(next),
      });
    },
  ),
};
