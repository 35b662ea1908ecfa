// The routes that read a championship.
import * as z from "zod/mini";
import { CHAMPIONSHIP_NOT_FOUND } from "../../engine/championship/decider.ts";
import { publicEventOf } from "../../engine/championship/public-texts.ts";
import { described } from "../../engine/protocol/described.ts";
import { eventsAfter } from "../event-store/stream.ts";
import { chunksOf } from "../games/responses.ts";
import { encodeCursor, PageQuery } from "../routing/cursor.ts";
import { optionalMatching } from "../routing/request.ts";
import { reply, route, type Routes } from "../routing/route.ts";
import { sortable } from "../stores/lists.ts";
import { readActions } from "./actions.ts";
import { loadChampionship } from "./championship.ts";
import { championshipPage } from "./responses.ts";

/** The whole log of a championship without `phases` fits. */
const LOG_PAGE_BYTES = 1024 * 1024;

export const ChangesQuery = z.object({
  after: described(
    "The last `seq` that you have. The answer then leaves out the fixtures that have not changed since.",
    optionalMatching(/^\d{1,15}$/, "a whole number from 0 up"),
  ),
});

const ActionsQuery = z.extend(PageQuery, {
  pairing: described("Only those on the games of this pairing.", optionalMatching(/^\w{1,64}$/, "an id")),
});

export const CHAMPIONSHIP_ROUTES: Routes = {
  "GET /api/championships/{id}": route(
    {
      name: "getChampionship",
      summary: "Its standings, tables, bracket and fixtures",
      token: "members",
      query: ChangesQuery,
      response: "ChampionshipPage",
    },
    async ({ id, services, query }) => {
      const stream = await loadChampionship(services, id);
      if (!stream) return CHAMPIONSHIP_NOT_FOUND;
      const after = query.after === undefined ? undefined : Number(query.after);
      return reply(await championshipPage(services, id, stream.state, after));
    },
  ),

  "GET /api/championships/{id}/events": route(
    {
      name: "getChampionshipEvents",
      summary: "Its log",
      token: "members",
      query: PageQuery,
      response: "ChampionshipLog",
    },
    async ({ id, services, query }) => {
      const stream = await loadChampionship(services, id);
      if (!stream) return CHAMPIONSHIP_NOT_FOUND;
      const all = eventsAfter(stream, Number(query.cursor?.[0]) || 0);
      const [events = []] = chunksOf(all, LOG_PAGE_BYTES);
      const last = events.length < all.length ? events.at(-1) : undefined;
      return reply({
        events: events.map((event) => publicEventOf(stream.state, event)),
        cursor: encodeCursor(last && sortable(last.seq)),
      });
    },
  ),

  "GET /api/championships/{id}/actions": route(
    {
      name: "listChampionshipActions",
      summary: "What its organisers have done and why, and its forfeits and withdrawals, the newest first",
      token: "members",
      query: ActionsQuery,
      response: "ChampionshipActions",
    },
    async ({ id, services, query: { pairing, cursor } }) => {
      const stream = await loadChampionship(services, id);
      const start = Number(cursor?.[0]) || undefined;
      return stream
        ? reply(await readActions(services, stream.state, { pairing, start }))
        : CHAMPIONSHIP_NOT_FOUND;
    },
  ),
};
