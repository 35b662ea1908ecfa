import { expect, test } from "vitest";
import { LIMITS } from "../../engine/protocol/limits.ts";
import { giveWin, openListed, organise } from "../support/listed-championships.ts";
import { asHost } from "../support/moderation.ts";
import { startSite } from "../support/site.ts";

const itemsIn = (pages, name) => pages.flatMap(({ sections }) => sections[name]?.items ?? []);

test("a download has what a deputy has done, and what was done to a player, but not others' games", async () => {
  const site = await startSite();
  const { api, settled } = site;
  const [ada, bo, cy, deputy] = await api.players("Ada", "Bo", "Cy", "Deputy");
  const cup = await openListed(api, [ada, bo, cy], { entered: [bo, cy, ada] });
  await organise(cup, { type: "appoint", player: deputy.id });
  await cup.send(deputy, { type: "seed", players: [bo.id] });
  const { fixtures } = (await cup.send(deputy, { type: "start" })).body;
  const without = ({ id }) => fixtures.find(({ players }) => !players.includes(id));
  await cup.send(deputy, { type: "correct", game: without(cy).game, points: [12, 8], reason: "Bo's game" });
  await giveWin(cup, without(bo), cy);
  await cup.send(deputy, { type: "withdraw", player: bo.id, reason: "Absent" });
  await organise(cup, { type: "dismiss", player: deputy.id, reason: "Thanks" });
  await settled();

  async function eventsOf(player) {
    const events = itemsIn(await api.pages("me/data", player), "championshipEvents");
    expect(new Set(events.map(({ championship }) => championship))).toEqual(new Set([cup.id]));
    return events.map(({ type, reason }) => (reason ? `${type}: ${reason}` : type)).join(", ");
  }
  const deputys = "seeded, phase-started, result-entered: Bo's game, withdrew: Absent, deputy-dismissed";
  expect(await eventsOf(deputy)).toBe(`deputy-appointed: At a table, ${deputys}: Thanks`);
  expect(await eventsOf(bo)).toBe("entered, seeded, result-entered: Bo's game, withdrew: Absent, forfeited");
  expect(itemsIn(await api.pages("me/data", bo), "championships")).toMatchObject([
    { id: cup.id, seed: 1, hasWithdrawn: true, isDeputy: false, fixtures: [{}, {}] },
  ]);

  // Only what the player has written is still there.
  await asHost(site, { type: "hide-championship", championship: cup.id });
  expect(await eventsOf(deputy)).toBe(`deputy-appointed, ${deputys}`);
});

test("an organiser's events come in pages of about a megabyte, however many there are", async () => {
  const { api, settled } = await startSite();
  const [ada] = await api.players("Ada");
  const cup = await openListed(api, [ada], { entered: [] });
  const text = "🎲".repeat(LIMITS.noticeCharacters);
  for (let index = 0; index < 300; index++) await organise(cup, { type: "notice", text });
  await openListed(api, [ada], { entered: [] });
  await settled();
  const pages = await api.pages("me/data", ada);
  expect(itemsIn(pages, "championshipEvents").map(({ seq }) => seq)).toEqual([
    ...Array.from({ length: 301 }, (_, index) => index + 1),
    1,
  ]);
  const sizes = pages.map((page) => Buffer.byteLength(JSON.stringify(page)));
  expect(Math.max(...sizes)).toBeLessThan(1.6 * 2 ** 20);
}, 60_000);
