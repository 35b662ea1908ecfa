import { ACCOUNT_ROUTES } from "./account-routes.ts";
import { CHAMPIONSHIP_ROUTES } from "./championship-routes.ts";
import { GAME_ROUTES } from "./game-routes.ts";
import { LIST_ROUTES } from "./list-routes.ts";
import { reply, route, type Routes } from "./route.ts";

/** By their heading in the OpenAPI document. */
export const ROUTE_GROUPS: Readonly<Record<string, Routes>> = {
  Site: {
    "GET /api/health": route(
      { name: "getHealth", summary: "Whether the API answers", answer: "Health" },
      async () => reply({ status: "ok" }),
    ),
  },
  Players: ACCOUNT_ROUTES,
  Games: GAME_ROUTES,
  Lists: LIST_ROUTES,
  Championships: CHAMPIONSHIP_ROUTES,
};

/** The HTTP API. Both hosts set up their gateway from this table. */
export const ROUTES: Routes = Object.assign({}, ...Object.values(ROUTE_GROUPS));
