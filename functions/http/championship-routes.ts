import { ChampionshipCommand, open } from "../../engine/championship/decide.ts";
import { findRules } from "../../engine/games.ts";
import type { ChampionshipCard, ChampionshipPage } from "../../engine/protocol/cards.ts";
import { NewChampionship } from "../../engine/protocol/http.ts";
import { ok, type Result } from "../../engine/result.ts";
import {
  appendToChampionship,
  readChampionship,
  submitToChampionship,
} from "../championship/championship-log.ts";
import { championshipPage, crossTableCsv } from "../championship/served.ts";
import { newId } from "../ids.ts";
import { overAllowance } from "../rate-limit.ts";
import { cardsBehind } from "../views/cards.ts";
import { LISTS } from "../views/lists.ts";
import { reply, route, type Call, type Routes } from "./route.ts";

const SHOWN_CHAMPIONSHIPS = 100;

async function pageOf({ id, services }: Call): Promise<Result<ChampionshipPage>> {
  const log = await readChampionship(services, id);
  return log.ok ? ok(await championshipPage(services.players, id, log.value.state)) : log;
}

export const CHAMPIONSHIP_ROUTES: Routes = {
  "POST /api/championships": route(
    {
      name: "createChampionship",
      summary: "Open a championship, as its organiser",
      token: "needed",
      body: NewChampionship,
      status: 201,
      answer: "Id",
      refusals: ["rate-limited"],
    },
    async ({ services, player, body }) => {
      const rules = findRules(services.games, body.game);
      const opened = rules.ok ? open(rules.value, { ...body, organiser: player }) : rules;
      if (!opened.ok) return opened;
      const limited = await overAllowance(services, "gamesPerHour", player);
      if (limited) return limited;
      const id = newId();
      await appendToChampionship(services, id, 0, opened.value, { player });
      return reply({ id });
    },
  ),

  "POST /api/championships/{id}/commands": route(
    {
      name: "sendChampionshipCommand",
      summary: "Enter or withdraw, or as the organiser start it or forfeit a game",
      token: "needed",
      command: ChampionshipCommand,
      answer: "ChampionshipPage",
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
      const state = await submitToChampionship(services, id, player, body);
      return state.ok ? reply(await championshipPage(services.players, id, state.value)) : state;
    },
  ),

  "GET /api/championships/{id}": route(
    { name: "getChampionship", summary: "Its standings and fixtures", answer: "ChampionshipPage" },
    async (call) => {
      const page = await pageOf(call);
      return page.ok ? reply(page.value) : page;
    },
  ),

  "GET /api/championships/{id}/events": route(
    { name: "getChampionshipEvents", summary: "Its log", answer: "ChampionshipLog" },
    async ({ id, services }) => {
      const log = await readChampionship(services, id);
      return log.ok ? reply({ events: log.value.commits.flatMap(({ events }) => events) }) : log;
    },
  ),

  "GET /api/championships/{id}/csv": route(
    { name: "getCrossTable", summary: "Its cross-table, for a spreadsheet", answer: "text/csv" },
    async (call) => {
      const page = await pageOf(call);
      // The page's link names the file.
      const headers = { "content-disposition": "attachment" };
      return page.ok ? reply(crossTableCsv(page.value), { headers }) : page;
    },
  ),

  "GET /api/me/championships": route(
    {
      name: "listMyChampionships",
      summary: `The latest ${SHOWN_CHAMPIONSHIPS} that you have opened or entered`,
      token: "needed",
      answer: "ChampionshipList",
    },
    async ({ services: { views }, player }) => {
      const entries = await views.list(LISTS.championships(player), {
        descending: true,
        limit: SHOWN_CHAMPIONSHIPS,
      });
      return reply({ championships: await cardsBehind<ChampionshipCard>(views, entries) });
    },
  ),
};
