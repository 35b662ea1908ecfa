// The routes that list finished games.
import * as z from "zod/mini";
import { findRules } from "../../engine/games.ts";
import type { GameList } from "../../engine/protocol/cards.ts";
import { described } from "../../engine/protocol/described.ts";
import { namedCards, type StoredCard } from "../games/cards.ts";
import { isId } from "../ids.ts";
import { PLAYER_NOT_FOUND } from "../players/player.ts";
import { optionalMatching } from "../routing/request.ts";
import { reply, route, type Routes } from "../routing/route.ts";
import type { Services } from "../services.ts";
import { LISTS, readCards, sortable } from "../stores/lists.ts";
import type { Range } from "../stores/view-store.ts";

const PAGE_SIZE = 12;

const Period = z.object({
  month: described(
    "Such as 2026-03, in UTC.",
    optionalMatching(/^(19[7-9]\d|[2-9]\d{3})-(0[1-9]|1[0-2])$/, "a month such as 2026-03"),
  ),
  cursor: described(
    "The `cursor` of the previous page.",
    optionalMatching(/^\d{14}-\w{1,64}$/, "the cursor of an earlier answer"),
  ),
});
const ArchiveQuery = z.extend(Period, {
  player: described("A player's id.", z.optional(z.string())),
  game: described("A kind of game.", z.optional(z.string())),
});

/** Months are those of UTC. A rank is a time and then an id, so `to` leaves out the next month's first instant. */
function rangeOf({ month, cursor }: z.infer<typeof Period>): Range {
  if (month === undefined) return { to: cursor };
  const [year = 0, number = 0] = month.split("-").map(Number);
  const end = sortable(Date.UTC(year, number));
  return { from: sortable(Date.UTC(year, number - 1)), to: cursor && cursor < end ? cursor : end };
}

/** One page of a list, newest first. A cursor is the rank at which the next page starts. */
async function finishedGames(services: Services, list: string, { from, to }: Range): Promise<GameList> {
  if (from !== undefined && to !== undefined && to < from) return { games: [] };
  const entries = await services.views.list(list, { from, to, descending: true, limit: PAGE_SIZE + 1 });
  const cards = await readCards<StoredCard>(services.views, entries.slice(0, PAGE_SIZE));
  return { games: await namedCards(services, cards), cursor: entries[PAGE_SIZE]?.rank };
}

export const ARCHIVE_ROUTES: Routes = {
  "GET /api/games": route(
    {
      name: "listFinishedGames",
      summary: "Finished games that are not private, newest first",
      query: ArchiveQuery,
      response: "GameList",
      refusals: ["not-found"],
    },
    async ({ services, query }) => {
      const { game, player } = query;
      const rules = game === undefined ? undefined : findRules(services.rules, game);
      if (rules?.ok === false) return rules;
      if (player !== undefined && !isId(player)) return PLAYER_NOT_FOUND;
      return reply(await finishedGames(services, LISTS.archive(game, player), rangeOf(query)));
    },
  ),

  "GET /api/me/history": route(
    {
      name: "listMyHistory",
      summary: "Your finished games, private ones too, newest first",
      token: "required",
      query: Period,
      response: "GameList",
    },
    async ({ services, player, query }) =>
      reply(await finishedGames(services, LISTS.history(player), rangeOf(query))),
  ),
};
