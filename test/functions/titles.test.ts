import { expect, test } from "vitest";
import { sortable } from "../../functions/stores/lists.ts";
import { Championship } from "../support/championship.ts";
import { fixture } from "../support/fixtures.ts";
import { copyOfFolder } from "../support/frozen.ts";
import { giveWin, openListed, organise, playOut } from "../support/listed-championships.ts";
import { asHost } from "../support/moderation.ts";
import { previewOf } from "../support/previews.ts";
import { startSite } from "../support/site.ts";
import { expectViewsAsRebuilt } from "../support/views.ts";

async function startClub(options) {
  const site = await startSite(options);
  const people = await site.api.players("Ada", "Bo", "Cy", "Di");
  const titlesOf = async ({ id }) => (await site.settled(), await site.api.get(`players/${id}`)).titles;
  const places = async () =>
    (await Promise.all(people.map(titlesOf))).map((titles) => titles[0]?.place ?? "-").join("");
  return { ...site, people, titlesOf, places };
}

test("places 1 to 3 are titles, with the size of the field, and two who lose a semi-final share theirs", async () => {
  const { api, people, titlesOf, places } = await startClub();
  const cup = await playOut(
    await openListed(api, people, { listed: false, phases: [{ format: "knockout" }] }),
  );
  expect(await places()).toBe("1233");
  const title = { championship: cup.id, name: "Winter Cup", game: "tantrix", entrants: 4 };
  const at = (await cup.page()).endedAt;
  expect(await titlesOf(people[0])).toEqual([{ ...title, at, place: 1, isShared: false }]);
  expect(await titlesOf(people[3])).toEqual([{ ...title, at, place: 3, isShared: true }]);
});

test("titles follow a correction, a replay and a cancellation, and a correction keeps the date", async () => {
  const { api, tables, services, skip, people, titlesOf, places } = await startClub();
  const [ada, , cy, di] = people;
  const cup = await playOut(await openListed(api, people));
  expect(await places()).toBe("123-");
  const { fixtures, endedAt } = await cup.page();
  const last = fixtures.find(({ players }) => players.includes(cy.id) && players.includes(di.id));
  skip(1000);
  await giveWin(cup, last, di);
  expect(await places()).toBe("12-3");
  expect(await titlesOf(ada)).toMatchObject([{ at: endedAt }]);
  await organise(cup, { type: "replay", game: last.game });
  expect(await places()).toBe("----");
  await playOut(cup);
  expect(await places()).toBe("123-");
  await organise(cup, { type: "replay", game: fixtures.find((other) => other !== last).game });
  await organise(cup, { type: "cancel" });
  expect(await places()).toBe("----");
  await expectViewsAsRebuilt(tables, services.now);
});

test("a correction before the end leaves the views as a rebuild makes them", async () => {
  const { api, tables, services, settled, people } = await startClub();
  const cup = await openListed(api, people);
  const [first] = (await organise(cup, { type: "start" })).fixtures;
  for (const id of first.players) await giveWin(cup, first, { id }).then(settled);
  await expectViewsAsRebuilt(tables, services.now);
});

test("a championship in which nobody has played gives no title", async () => {
  const { api, people, places } = await startClub();
  const cup = await openListed(api, people.slice(0, 2));
  const [{ game }] = (await organise(cup, { type: "start" })).fixtures;
  expect((await organise(cup, { type: "forfeit", game, losers: [people[1].id] })).stage).toBe("over");
  expect(await places()).toBe("----");
});

test("a profile without a name shows no titles, and they return when a ban is lifted", async () => {
  const site = await startClub();
  const [ada, bo] = site.people;
  await playOut(await openListed(site.api, site.people));
  await asHost(site, { type: "ban", player: ada.id });
  await site.api.as(bo, "POST", "me/erase");
  expect(await site.places()).toBe("--3-");
  await asHost(site, { type: "lift-ban", player: ada.id });
  expect(await site.places()).toBe("1-3-");
});

test("a profile reads its titles with one query, and has a cursor for more than fit", async () => {
  const queries = [];
  const change = ({ views }) => ({
    views: { ...views, parts: (key, range) => (queries.push(range.from), views.parts(key, range)) },
  });
  const { api, services, people } = await startClub({ change });
  const [{ id }] = people;
  const row = (at) => ({ key: `player#${id}`, part: `title#${sortable(at)}-x`, seq: 1, data: { at } });
  await Promise.all(Array.from({ length: 201 }, (_, at) => services.views.put(row(at))));
  const { titles, titlesCursor, cursor } = await api.get(`players/${id}`);
  expect([titles.length, cursor, queries]).toEqual([200, undefined, ["title#"]]);
  const rest = await api.get(`players/${id}?cursor=${titlesCursor}`);
  expect([rest.titles, rest.titlesCursor]).toEqual([[{ at: 0 }], undefined]);
});

test("a championship of the last release gives titles, has a preview, is in the data and can be listed", async () => {
  const { at, people } = JSON.parse(fixture("data-v1/expected.json"));
  const search = { think: () => Promise.reject(new Error("No game may go on")) };
  const { api, url, sweep, settled } = await startSite({
    data: copyOfFolder("data-v1"),
    now: () => at,
    search,
  });
  await sweep();
  const [ada] = people;
  const { championships } = await api.get("me/championships", ada);
  expect(championships).toMatchObject([
    { stage: "open", entrants: 2, organiser: { name: "Ada" }, phases: [{ format: "round-robin" }] },
    { stage: "playing", entrants: 3, startedAt: expect.any(Number) },
  ]);
  expect((await api.get("championships")).championships).toEqual([]);

  const { id } = championships[1];
  const cup = await playOut(Object.assign(new Championship(), { api, people, id }));
  await organise(cup, { type: "edit", listed: true });
  await settled();
  expect((await api.get(`players/${ada.id}`)).titles).toMatchObject([
    { championship: id, place: 1, entrants: 3 },
  ]);
  expect((await api.get("championships")).championships).toMatchObject([
    { id, champions: [{ name: "Ada" }] },
  ]);
  expect((await previewOf(url, `/championship/${id}`)).description).toContain(
    "Finished · Ada wins · 3 players",
  );
  const [{ game }] = (await cup.page()).fixtures;
  expect((await previewOf(url, `/pairing/${game}`)).title).toBe("Bo vs Cy · Winter Cup");
  const [{ sections }] = await api.pages("me/data", ada);
  expect(sections.championships.items).toHaveLength(2);
});
