import * as z from "zod/mini";
import { CHAMPIONSHIP_NOT_FOUND } from "../../../engine/championship/decider.ts";
import { described } from "../../../engine/protocol/described.ts";
import { refuse } from "../../../engine/protocol/errors.ts";
import { printRecord } from "../../../engine/record/print.ts";
import { PageQuery } from "../../routing/cursor.ts";
import { siteOrigin } from "../../routing/request.ts";
import { reply, route, type Routes } from "../../routing/route.ts";
import { loadChampionship } from "../championship.ts";
import { readRecordsPage } from "./read-page.ts";
import { loadTableRecord } from "./table-records.ts";

export const CHAMPIONSHIP_RECORD_ROUTES: Routes = {
  "GET /api/championships/{id}/records": route(
    {
      name: "listChampionshipRecords",
      summary: "The records of all its games that have begun, by phase, group and round",
      token: "members",
      query: PageQuery,
      response: "ChampionshipRecords",
    },
    async ({ id, services, request, query }) => {
      const stream = await loadChampionship(services, id);
      if (!stream) return CHAMPIONSHIP_NOT_FOUND;
      return reply(
        await readRecordsPage(services, stream, { start: query.cursor?.[0], origin: siteOrigin(request) }),
      );
    },
  ),

  "GET /api/championships/{id}/table-record": route(
    {
      name: "getTableRecord",
      summary: "The record of one of its games that was played at a table",
      token: "members",
      query: z.object({ record: described("A fixture's `record`.", z.string()) }),
      response: "text/plain",
    },
    async ({ id, services, query }) => {
      const stream = await loadChampionship(services, id);
      if (!stream) return CHAMPIONSHIP_NOT_FOUND;
      const record = await loadTableRecord(services, stream, query.record);
      return record
        ? reply(printRecord(record), { headers: { "content-disposition": "attachment" } })
        : refuse("not-found", "This championship has no such record.");
    },
  ),
};
