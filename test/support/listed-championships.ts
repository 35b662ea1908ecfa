// Championships in each state that the public list, a profile or a moderator can meet.
import { expect } from "vitest";
import { Championship } from "./championship.ts";
import { crashAfterAppend, sendReport } from "./moderation.ts";

export const openListed = (api, people, settings) =>
  Championship.open(api, people, { listed: true, phases: [{ format: "round-robin" }], ...settings });

/** Sends a command of the organiser that must be accepted, and returns the page. */
export async function organise(cup, command) {
  const { status, body } = await cup.send(cup.people[0], { reason: "At a table", ...command });
  expect(status, JSON.stringify(body)).toBe(200);
  return body;
}

/** Gives a fixture of Tantrix to this player. */
export const giveWin = (cup, { game, players }, winner, more) =>
  organise(cup, { type: "correct", game, points: players.map((id) => (id === winner.id ? 15 : 5)), ...more });

/** Gives every game that is left to whoever comes first in `order`. It starts the championship if need be. */
export async function playOut(cup, order = cup.people) {
  let page = await organise(cup, { type: "edit" });
  if (page.stage === "open") page = await organise(cup, { type: "start" });
  while (page.stage === "playing") {
    const fixture = page.fixtures.find(({ result }) => !result);
    const winner = order.find(({ id }) => fixture.players.includes(id));
    page = await giveWin(cup, fixture, winner);
  }
  return cup;
}

/** Reports a championship, hides it, shows it again after a crash, and bans its organiser. Returns the championship. */
export async function moderateChampionship(site, mo) {
  const { api, settled } = site;
  const [spammer, reporter] = await api.players("Spammer", "Reporter");
  const cup = await openListed(api, [spammer], { name: "Cheap pills", description: "Buy now" });
  const championship = cup.id;
  expect((await sendReport(api, reporter, spammer, { championship })).status).toBe(201);
  await mo.act({ type: "hide-championship", championship, reason: "Spam" });
  expect(await api.get(`moderation/championships/${championship}`, mo)).toMatchObject({ isHidden: true });
  await crashAfterAppend(site, { type: "show-championship", championship });
  await settled();
  await expect.poll(async () => (await cup.page()).name).toBe("Cheap pills");
  await mo.act({ type: "ban", player: spammer.id, reason: "Spam" });
  await settled();
  await expect.poll(async () => (await cup.page()).listed).toBe(false);
  return cup;
}
