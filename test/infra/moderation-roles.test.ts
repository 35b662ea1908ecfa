// Every route of moderation in every role, on both hosts.
import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { ROUTES } from "../../functions/handlers/routes.ts";
import { Championship } from "../support/championship.ts";
import { asHost, Moderator, sendReport } from "../support/moderation.ts";
import { startRehearsal, useAssembly } from "../support/rehearsal.ts";
import { startSite } from "../support/site.ts";
import { rowsOf } from "../support/tables.ts";

const CODE = "open sesame";
const [open, closed] = [useAssembly(), useAssembly({ club: { joinCode: CODE } })];

const SITES = {
  "one machine": () => startSite(),
  "one machine with a join code": () => startSite({ club: { joinCode: CODE } }),
  AWS: () => startRehearsal(open()),
  "AWS with a join code": () => startRehearsal(closed()),
};

/** By role: the host's actions that make it, and what it gets from `POST /api/reports` and from a moderator's route. */
const ROLES = {
  nobody: { token: undefined, reports: "401 unauthenticated", moderates: "401 unauthenticated" },
  "bad token": { token: "x".repeat(43), reports: "401 unauthenticated", moderates: "401 unauthenticated" },
  player: { actions: [], reports: "201 accepted", moderates: "403 not-moderator" },
  muted: { actions: ["mute"], reports: "201 accepted", moderates: "403 not-moderator" },
  banned: { actions: ["ban"], reports: "403 banned", moderates: "403 banned" },
  "dismissed moderator": {
    actions: ["appoint", "dismiss"],
    reports: "201 accepted",
    moderates: "403 not-moderator",
  },
  "banned moderator": { actions: ["appoint", "ban"], reports: "403 banned", moderates: "403 banned" },
  moderator: { actions: ["appoint"], reports: "201 accepted", moderates: "200 accepted" },
};

const command = (fields) => ({ body: { id: randomUUID(), reason: "Rude", ...fields } });

/** By route: requests that a moderator gets answered, in this order. */
const REQUESTS = {
  "GET /api/moderation/reports": () => [{}],
  "GET /api/moderation/report-count": () => [{}],
  "GET /api/moderation/reports/{id}/chat": ({ report }) => [{ id: report }],
  "GET /api/moderation/championships/{id}": ({ championship }) => [{ id: championship }],
  "GET /api/moderation/log": ({ player }) => [{}, { query: `?player=${player}` }],
  "POST /api/moderation/commands": ({ player, game, message, report, championship }) => [
    ...["hide-championship", "show-championship"].map((type) => command({ type, championship })),
    command({ type: "remove-message", game, message }),
    ...["reset-name", "mute", "unmute", "ban", "lift-ban", "void-ratings"].map((type) =>
      command({ type, player, minutes: 5 }),
    ),
    command({ type: "close-report", report }),
  ],
};

test("the table has every route under /api/moderation, and every command", () => {
  const routes = Object.keys(ROUTES).filter((key) => key.includes(" /api/moderation"));
  expect(Object.keys(REQUESTS).toSorted()).toEqual(routes.toSorted());
  const { options } = ROUTES["POST /api/moderation/commands"].command.def;
  const sent = REQUESTS["POST /api/moderation/commands"]({}).map(({ body }) => body.type);
  expect(sent.toSorted()).toEqual(options.flatMap(({ shape }) => shape.type.def.values).toSorted());
});

describe.each(Object.keys(SITES))("on %s", (name) => {
  test("each role gets its answer from each route, whatever it sends, and no answer may be cached", async () => {
    const site = await SITES[name]();
    const { api } = site;
    expect((await api.as({}, "POST", "players", { name: "No code" })).status).toBe(
      name.includes("join code") ? 403 : 201,
    );
    const game = await api.game({ joinCode: CODE });
    const [reporter, troll] = game.players;
    const message = (await game.say(troll, "rude")).body.message.id;
    const report = (await sendReport(api, reporter, troll, { game: game.id, message })).body.id;
    const { id: championship } = await Championship.open(api, [troll]);
    const ids = { player: troll.id, game: game.id, message, report, championship };

    async function answerTo(route, token, { id, query = "", body }) {
      const [method, path] = route.split(" ");
      const response = await fetch(site.url + path.replace("{id}", id) + query, {
        method,
        headers: token ? { authorization: `Bearer ${token}` } : {},
        ...(method === "POST" && { body: typeof body === "string" ? body : JSON.stringify(body) }),
      });
      expect(response.headers.get("cache-control")).toBe("no-store");
      return `${response.status} ${(await response.json()).error?.code ?? "accepted"}`;
    }

    for (const [role, { actions, reports, moderates, ...given }] of Object.entries(ROLES)) {
      const { id, token } = actions ? await api.player(role, CODE) : given;
      for (const type of actions ?? []) await asHost(site, { type, player: id, minutes: 60 });
      const body = { player: troll.id, text: role };
      expect(await answerTo("POST /api/reports", token, { body }), role).toBe(reports);

      const invalid = role === "moderator" ? [] : [{ id: "nothing", query: "?cursor=!", body: "{" }];
      for (const [route, requests] of Object.entries(REQUESTS)) {
        for (const request of [...requests(ids), ...invalid])
          expect(await answerTo(route, token, request), `${role}: ${route}`).toBe(moderates);
      }
      const events = (await rowsOf(site.tables, "Events")).flatMap((item) => item.events);
      expect(events.filter(({ by }) => by !== undefined)).toHaveLength(role === "moderator" ? 10 : 0);
    }
  });

  test("a moderator loses access with the host's action, and has it again when that is undone", async () => {
    const site = await SITES[name]();
    const mo = await Moderator.appoint(site, "Mo", CODE);
    const codes = [];
    for (const type of ["dismiss", "appoint", "ban", "lift-ban"]) {
      await asHost(site, { type, player: mo.id });
      codes.push((await site.api.as(mo, "GET", "moderation/reports")).code);
    }
    expect(codes).toEqual(["not-moderator", "accepted", "banned", "accepted"]);
  });
});
