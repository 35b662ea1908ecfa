// For the tests of a championship's page.
import { expect } from "vitest";
import { range } from "../../engine/lists.ts";
import { Championship } from "./championship.ts";

/** A started championship of "Player 1" and so on, who are seeded in that order. */
export async function startedCup(api, players, settings) {
  const names = typeof players === "number" ? range(players).map((index) => `Player ${index + 1}`) : players;
  const cup = await Championship.open(api, await api.players(...names), settings);
  await organise(cup, { type: "seed", players: cup.people.map(({ id }) => id) });
  await cup.start();
  return cup;
}

export async function organise(cup, command) {
  const { status, body } = await cup.send(cup.people[0], { reason: "Played at the club", ...command });
  expect(status, JSON.stringify(body.error)).toBe(200);
  return body;
}

/** Enters the result of the next game between two players, who are given by their seeds. */
export async function enterResult(cup, seeds, points, more) {
  const ids = seeds.map((seed) => cup.people[seed - 1].id);
  const { fixtures } = await cup.page();
  const fixture = fixtures.find(({ players, result }) => !result && ids.every((id) => players.includes(id)));
  const bySeat = fixture.players.map((player) => points[ids.indexOf(player)]);
  await organise(cup, { type: "correct", game: fixture.game, points: bySeat, ...more });
  return fixture;
}

/** The better seed wins every game, for as long as one is wanted. */
export async function playBySeed(cup, isWanted = () => true) {
  const seedOf = (player) => cup.people.findIndex(({ id }) => id === player);
  let page = await cup.page();
  for (let next; (next = page.fixtures.find((fixture) => !fixture.result && isWanted(fixture)));) {
    const [first, second] = next.players.map(seedOf);
    const points = first < second ? [page.pointsAGame, 0] : [0, page.pointsAGame];
    page = await organise(cup, { type: "correct", game: next.game, points });
  }
}

export const textsOf = async (locator) =>
  (await locator.allTextContents()).map((text) => text.replaceAll(/\s+/g, " ").trim());

/** The cells of the tables on the screen, row by row. */
export const tableOf = (screen) =>
  screen.page
    .locator(".tabs tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) => [...row.cells].map((cell) => cell.textContent.replaceAll(/\s+/g, " ").trim())),
    );
