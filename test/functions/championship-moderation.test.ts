import { expect, test } from "vitest";
import { HIDDEN_NAME } from "../../engine/championship/constants.ts";
import { LIST_CACHE_MS } from "../../engine/protocol/list-cache.ts";
import { submitChampionshipSiteCommand } from "../../functions/championships/fixture-games.ts";
import { ROUTES } from "../../functions/handlers/routes.ts";
import { giveWin, openListed, organise, playOut } from "../support/listed-championships.ts";
import { asHost, Moderator, sendReport } from "../support/moderation.ts";
import { previewOf } from "../support/previews.ts";
import { startSite } from "../support/site.ts";
import { expectViewsAsRebuilt } from "../support/views.ts";

/** Each of its texts has the word "Zzz". */
async function siteWithRudeCup() {
  const site = await startSite();
  const mo = await Moderator.appoint(site);
  const people = await site.api.players("Troll", "Bo", "Cy");
  const cup = await openListed(site.api, people, { name: "Zzz Cup", description: "Zzz at first" });
  await organise(cup, { type: "edit", description: "Zzz now", reason: "Zzz reason" });
  await organise(cup, { type: "notice", text: "Zzz notice" });
  const { fixtures } = await organise(cup, { type: "start" });
  await giveWin(cup, fixtures[0], { id: fixtures[0].players[0] }, { reason: "Zzz reason" });
  const act = async (type) => {
    await mo.act({ type, championship: cup.id });
    await site.settled();
    site.skip(LIST_CACHE_MS);
  };
  await site.settled();
  return { ...site, mo, people, cup, fixtures, act };
}

test("no answer has the texts of a hidden championship, and they are back when it is shown again", async () => {
  const { url, people, cup, fixtures, act } = await siteWithRudeCup();
  const reader = people.find(({ id }, index) => index > 0 && fixtures[0].players.includes(id));
  const games = fixtures.map(({ game }) => game);
  async function routesWithTexts() {
    const found = new Set();
    for (const path of Object.keys(ROUTES).flatMap((key) => key.split("GET ")[1] ?? [])) {
      const ids = path.includes("championships") ? [cup.id] : [reader.id, games[0]];
      for (const id of path.includes("{id}") ? ids : [""]) {
        const response = await fetch(`${url}${path.replace("{id}", id)}?games=${games}`, {
          headers: { authorization: `Bearer ${reader.token}` },
        });
        if (`${[...response.headers]} ${await response.text()}`.includes("Zzz")) found.add(path.slice(5));
      }
    }
    return [...found];
  }
  const before = await routesWithTexts();
  expect(before).toEqual(
    expect.arrayContaining([
      ...["", "/{id}", "/{id}/events", "/{id}/actions"].map((path) => `championships${path}`),
      "me/championships",
      "me/games",
      "me/data",
      "previews/championships/{id}",
      "previews/pairings/{id}",
    ]),
  );
  await act("hide-championship");
  expect(await routesWithTexts()).toEqual([]);
  expect(await cup.page()).toMatchObject({ name: HIDDEN_NAME, isHidden: true, notices: [] });
  const hungarian = await previewOf(url, `/championship/${cup.id}`, { "accept-language": "hu" });
  expect(hungarian.title).toBe("Elrejtett bajnokság");
  await act("show-championship");
  expect(await routesWithTexts()).toEqual(before);
});

test("a hidden championship goes on to its end, but is in no public list and gives no titles", async () => {
  const { api, tables, services, settled, cup, act } = await siteWithRudeCup();
  await act("hide-championship");
  await organise(cup, { type: "edit", listed: true });
  const { stage, podium } = await (await playOut(cup)).page();
  expect([stage, podium.length]).toEqual(["over", 3]);
  const counts = async () => [
    (await api.get("championships")).championships.length,
    (await api.get(`players/${podium[0].player}`)).titles.length,
  ];
  await settled();
  expect(await counts()).toEqual([0, 0]);
  await act("show-championship");
  expect(await counts()).toEqual([1, 1]);
  await act("hide-championship");
  await expectViewsAsRebuilt(tables, services.now);
  expect(await counts()).toEqual([0, 0]);
});

test("an action is logged on the organiser with its reason, and one that arrives late or again undoes nothing", async () => {
  const { api, services, mo, people, cup, act } = await siteWithRudeCup();
  const codeOf = async (type, championship = cup.id) => (await mo.send({ type, championship })).code;
  expect(await codeOf("show-championship")).toBe("already-done");
  expect(await codeOf("hide-championship", "a".repeat(20))).toBe("not-found");
  await act("hide-championship");
  expect(await codeOf("hide-championship")).toBe("already-done");
  await act("show-championship");
  const events = (await mo.log(people[0])).map(({ event }) => event);
  const logged = { championship: cup.id, by: mo.id, reason: "Rude" };
  expect(events).toMatchObject([
    { type: "championship-shown", ...logged },
    { type: "championship-hidden", ...logged },
  ]);
  const { seq } = await cup.page();
  for (const { at } of events)
    await submitChampionshipSiteCommand(services, cup.id, {
      type: "set-hidden",
      isHidden: true,
      moderatedAt: at,
    });
  expect(await cup.page()).toMatchObject({ seq, name: "Zzz Cup" });
  const [{ sections }] = await api.pages("me/data", people[0]);
  expect(sections.moderation.items[0]).toMatchObject({ championship: cup.id, reason: "Rude" });
});

test("a championship that is hidden ahead of the moderation log, as after a restore, can be shown again", async () => {
  const { services, cup, act } = await siteWithRudeCup();
  const moderatedAt = services.now() + 1e9;
  await submitChampionshipSiteCommand(services, cup.id, { type: "set-hidden", isHidden: true, moderatedAt });
  await act("show-championship");
  expect((await cup.page()).name).toBe("Zzz Cup");
});

test("only the host can hide a moderator's championship", async () => {
  const site = await startSite();
  const [mo, other] = [await Moderator.appoint(site), await Moderator.appoint(site, "Other")];
  const cup = await openListed(site.api, [other]);
  const action = { type: "hide-championship", championship: cup.id };
  expect((await mo.send(action)).code).toBe("protected-player");
  await asHost(site, action);
  expect((await cup.page()).isHidden).toBe(true);
});

test("a report shows moderators all that was written, even if it has been edited or hidden since", async () => {
  const { api, mo, people, cup, fixtures, act } = await siteWithRudeCup();
  const [troll, bo, cy] = people;
  const championship = cup.id;
  const codeOf = async (player, fields) =>
    (await sendReport(api, bo, player, { championship, ...fields })).code;
  expect(await codeOf(cy)).toBe("bad-request");
  expect(await codeOf(troll, { game: fixtures[0].game })).toBe("bad-request");
  expect(await codeOf(troll, { championship: "a".repeat(20) })).toBe("not-found");
  for (const _ of ["once", "again"]) expect(await codeOf(troll)).toBe("accepted");
  await cup.send(cy, { type: "withdraw", reason: "Too rude" });
  await act("hide-championship");

  const [report, ...others] = await mo.reports();
  expect([report, others]).toMatchObject([
    { championship, championshipInfo: { name: "Zzz Cup", isHidden: true } },
    [],
  ]);
  expect(report.championshipInfo.texts.map(({ kind, text, by }) => `${by.name} ${kind}: ${text}`)).toEqual([
    "Cy reason: Too rude",
    "Troll notice: Zzz notice",
    "Troll reason: Zzz reason",
    "Troll description: Zzz now",
    "Troll description: Zzz at first",
  ]);

  for (let index = 0; index < 12; index++) await organise(cup, { type: "notice", text: `More ${index}` });
  const pages = await api.pages(`moderation/championships/${championship}`, mo);
  expect(pages.map(({ texts }) => [texts.length, texts[0].text])).toEqual([
    [10, "More 11"],
    [7, "More 1"],
  ]);
  const [{ sections }] = await api.pages("me/data", bo);
  expect(sections.reports.items).toMatchObject([{ championship }]);
});
