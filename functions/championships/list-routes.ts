// The routes that list championships.
import * as z from "zod/mini";
import { described } from "../../engine/protocol/described.ts";
import { encodeCursor, PageQuery } from "../routing/cursor.ts";
import { reply, route, type Routes } from "../routing/route.ts";
import { LISTS } from "../stores/lists.ts";
import { readPage } from "../stores/pages.ts";
import { readStoredCards, servedChampionships } from "./cards.ts";
import { readPublicList } from "./public-list.ts";

const OWN_PAGE_SIZE = 100;

const ListQuery = z.extend(PageQuery, {
  stage: described("Only those at this stage.", z.optional(z.enum(["open", "playing", "over"]))),
});

export const CHAMPIONSHIP_LIST_ROUTES: Routes = {
  "GET /api/championships": route(
    {
      name: "listChampionships",
      summary: "The listed ones: coming, then running, then finished, and last those that seem forgotten",
      token: "members",
      query: ListQuery,
      response: "ChampionshipList",
      isPublicList: true,
    },
    async ({ services, query }) => reply(await readPublicList(services, query.stage, query.cursor)),
  ),

  "GET /api/me/championships": route(
    {
      name: "listMyChampionships",
      summary: "Those that you run or have entered: the unfinished first, and then the latest",
      query: PageQuery,
      token: "required",
      response: "ChampionshipList",
    },
    async ({ services, player, query }) => {
      const page = { descending: true, size: OWN_PAGE_SIZE, start: query.cursor?.[0] };
      const { entries, next } = await readPage(services.views, LISTS.championships(player), page);
      return reply({
        championships: await servedChampionships(services, await readStoredCards(services.views, entries)),
        cursor: encodeCursor(next),
      });
    },
  ),
};
