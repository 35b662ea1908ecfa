import { compileErrors, validate } from "@readme/openapi-parser";
import { expect, onTestFinished, test, vi } from "vitest";
import { ERROR_CODES } from "../../engine/protocol/errors.ts";
import { openApi } from "../../functions/handlers/openapi.ts";
import { ROUTES } from "../../functions/handlers/routes.ts";
import { desertedGame } from "../support/absence.ts";
import { fileOf, withTableRecord } from "../support/championship-files.ts";
import { useChampionshipTools } from "../support/championship-tools.ts";
import { violationOf, DOCUMENT, OPERATIONS, problemWith, routeOf } from "../support/contract.ts";
import { moderateChampionship } from "../support/listed-championships.ts";
import { Moderator, useModeration } from "../support/moderation.ts";
import { useOverdueRoutes } from "../support/overdue.ts";
import { usePairing } from "../support/pairing.ts";
import { usePasskey } from "../support/passkeys.ts";
import { populate } from "../support/populate.ts";
import { previewOf } from "../support/previews.ts";
import { startNotifyingSite } from "../support/notifications.ts";

test("docs/openapi.json is what the routes say", () => {
  expect(DOCUMENT, "Run: npm run openapi").toEqual(JSON.parse(JSON.stringify(openApi())));
});

test("the document is valid OpenAPI 3.1, with every route and every error code", async () => {
  const result = await validate(structuredClone(DOCUMENT), { resolve: { external: false } });
  expect(result.valid && result.warnings.length === 0, compileErrors(result)).toBe(true);
  expect(Object.keys(OPERATIONS).toSorted()).toEqual(Object.keys(ROUTES).toSorted());
  const listed = JSON.stringify(DOCUMENT.paths);
  // A late command records the time-out, and is then told that the game is over. Any 5XX may be `internal`.
  expect(ERROR_CODES.filter((code) => !listed.includes(`"${code}"`))).toEqual(["time-is-up", "internal"]);
});

test.each([
  ["an extra field", 200, { status: "ok", more: 1 }],
  ["a missing field", 200, {}],
  ["a status that it does not list", 404, { error: { code: "not-found", message: "" } }],
])("the check of answers finds %s", (_, status, body) => {
  const answer = { status, type: "application/json", text: JSON.stringify(body) };
  expect(violationOf("GET /api/health", answer)).toBeDefined();
});

test("every route takes and answers what the document says, and so does every kind of event", async () => {
  const site = await startNotifyingSite();
  const { api } = site;
  const [answered, breaches, fetchReally] = [new Set(), [], fetch];
  const spy = vi.spyOn(globalThis, "fetch").mockImplementation(async (url, request = {}) => {
    const response = await fetchReally(url, request);
    const [route, { status, ok }] = [routeOf(request.method ?? "GET", url), response];
    const [type, text] = [response.headers.get("content-type"), await response.clone().text()];
    const taken = ok && OPERATIONS[route].requestBody?.content["application/json"].schema;
    breaches.push(
      violationOf(route, { status, type, text }),
      taken && problemWith(taken, JSON.parse(request.body)),
    );
    if (ok) answered.add(route);
    return response;
  });
  onTestFinished(() => spy.mockRestore());

  const { people, games, championships } = await populate(site);
  Object.assign(championships, await useChampionshipTools(site));
  const [ada, bo] = people;
  games.withBot = await api.game({ people, seated: 1 });
  await games.withBot.send(ada, { type: "set-bot", seat: 1, level: 1 });
  const ids = {
    games: Object.values(games).map(({ id }) => id),
    championships: Object.values(championships).map(({ id }) => id),
    players: [ada.id],
    leaderboards: ["tantrix"],
    pictures: [(await previewOf(site.url, `/api/previews/games/${games.hextri.id}`)).image.split("/").at(-1)],
  };
  for (const [, path] of Object.keys(ROUTES).map((key) => key.split("GET "))) {
    for (const id of path
      ? ["nothing", ...((path.includes("{id}") && ids[path.replace("/previews", "").split("/")[2]]) || [])]
      : [])
      await fetch(`${site.url}${path.replace("{id}", id)}?name=a&players=${ada.id}&games=${games.won.id}`, {
        headers: { authorization: `Bearer ${ada.token}` },
      });
  }
  const logs = await Promise.all([
    ...ids.games.map((id) => api.get(`games/${id}/events`)),
    ...ids.championships.map((id) => api.get(`championships/${id}/events`)),
  ]);
  await api.as(bo, "POST", "quick-game", { game: "hextri", players: 3 });
  await api.as(bo, "POST", "lobby/chat", { text: "Anyone for a game?" });
  await api.get("lobby/chat");
  await api.as(bo, "PUT", "me/name", { name: "Bob" });
  await api.as(bo, "PUT", "me/online", { hidden: true });
  const recovery = (await api.as(bo, "POST", "me/recovery")).body;
  for (const path of ["recoveries/player", "recoveries"]) await api.as({}, "POST", path, recovery);
  const table = await withTableRecord(api, [ada, bo]);
  await fileOf(table.cup, `table-record?record=${table.record}`);
  await usePasskey(site, bo);
  await usePairing(site);
  await useModeration(site);
  const moderated = await moderateChampionship(site, await Moderator.appoint(site));
  logs.push(await api.get(`championships/${moderated.id}/events`));
  await previewOf(site.url, `/api/previews/pairings/${(await championships.played.page()).fixtures[0].game}`);
  for (const list of ["following", "blocking"])
    for (const method of ["PUT", "DELETE"]) await api.as(bo, method, `me/${list}/${ada.id}`);
  const { endpoint } = await site.subscribe(bo);
  await api.as(bo, "DELETE", "me/push", { endpoint });
  for (const route of ["DELETE me/recovery", "DELETE me/devices", "PUT me/cookie", "POST me/erase"])
    await api.as(bo, ...route.split(" "));
  await api.call("GET", "/api/me/cookie", { headers: { cookie: `hexroom=${bo.token}` } });
  for (const [game, move] of [
    [games.tantrix, "1@40,40/0"],
    [games.hextri, "end"],
  ]) {
    const { player, command } = await game.next();
    expect((await game.send(player, { ...command, move })).status).toBe(422);
  }
  const deserted = await desertedGame(site);
  await api.get(`games/${deserted.game.id}`, deserted.waiter);
  logs.push((await deserted.claim()).body);
  await useOverdueRoutes(site);

  expect(breaches.filter(Boolean)).toEqual([]);
  expect([...answered].toSorted()).toEqual(Object.keys(ROUTES).toSorted());
  const seen = new Set(logs.flatMap(({ events }) => events.map(({ type }) => type)));
  const { GameEvent, ChampionshipEvent } = DOCUMENT.components.schemas;
  const kinds = [...GameEvent.oneOf, ...ChampionshipEvent.oneOf].flatMap(
    ({ properties: { type } }) => type.enum ?? type.const,
  );
  // It takes a log of 10,000 events to be stopped.
  expect(kinds.filter((type) => !seen.has(type))).toEqual(["stopped"]);
});
