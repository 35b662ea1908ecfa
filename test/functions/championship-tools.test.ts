import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { range } from "../../engine/lists.ts";
import { LIMITS } from "../../engine/protocol/limits.ts";
import { Game } from "../support/api.ts";
import { useChampionshipTools } from "../support/championship-tools.ts";
import { Championship, seatAll } from "../support/championship.ts";
import { startSite } from "../support/site.ts";
import { expectViewsAsRebuilt } from "../support/views.ts";

const KNOCKOUT = [{ format: "knockout" }];
const reason = "As agreed";

async function started(site, phases, count, settings) {
  const people = await site.api.players(...range(count).map((index) => `Player ${index + 1}`));
  const cup = await Championship.open(site.api, people, { phases, ...settings });
  const games = await cup.start();
  await site.settled();
  const gameOf = ({ game, players }) =>
    new Game(
      site.api,
      game,
      players.map((id) => people.find((person) => person.id === id)),
    );
  return { cup, games, gameOf, people, send: (command) => cup.send(people[0], { reason, ...command }) };
}

test("a format that cannot be played is refused with its cause", async () => {
  const { api } = await startSite();
  const ada = await api.player();
  for (const [settings, cause] of [
    [{ phases: [] }, "phases"],
    [{ phases: range(LIMITS.phases + 1).map(() => ({ format: "round-robin" })) }, "phases"],
    [{ phases: [...KNOCKOUT, { format: "round-robin" }] }, "a knockout must be the last phase"],
    [{ phases: [{ format: "swiss" }] }, "phases.0.rounds"],
    [{ phases: [{ format: "swiss", rounds: LIMITS.swissRounds + 1 }] }, "phases.0.rounds"],
    [{ phases: [{ format: "knockout", games: LIMITS.pairingGames + 1 }] }, "phases.0.games"],
    [{ phases: [{ format: "round-robin", groupsize: 4 }] }, "groupsize"],
    [{ phases: [{ format: "ladder" }] }, '"round-robin", "swiss" or "knockout"'],
    [{ description: "x".repeat(LIMITS.noticeCharacters + 1) }, "description"],
  ]) {
    const { status, body } = await api.as(ada, "POST", "championships", {
      name: "Cup",
      game: "tantrix",
      ...settings,
    });
    expect([status, body.error.message]).toEqual([400, expect.stringContaining(cause)]);
  }
});

test("the seeds are by the ratings at the start", async () => {
  const site = await startSite();
  const [ada, bo, cy] = await site.api.players("Ada", "Bo", "Cy");
  const rated = await (await site.api.game({ people: [bo, cy], rated: true })).firstTurns();
  await rated.send(bo, { type: "resign" });
  await site.settled();
  const cup = await Championship.open(site.api, [ada, bo, cy], { phases: KNOCKOUT });
  expect((await cup.page()).standings.map(({ seed, rating }) => [seed, rating > 0])).toEqual([
    [3, false],
    [2, true],
    [1, true],
  ]);
  await cup.start();
  expect((await cup.page()).bracket[0]).toMatchObject([
    { players: [cy.id], winner: cy.id },
    { players: [bo.id, ada.id] },
  ]);
});

test("the next round is paired by the last game's end, and its games can be played", async () => {
  const site = await startSite();
  const { cup, games, gameOf } = await started(site, KNOCKOUT, 4);
  for (const game of games) await (await seatAll(game)).send(game.players[0], { type: "resign" });
  await site.settled();
  const final = gameOf((await cup.page()).fixtures[2]);
  expect(final.players).toEqual(games.map(({ players }) => players[1]));
  await (await seatAll(final)).send(final.players[0], { type: "resign" });
  await site.settled();
  expect(await cup.page()).toMatchObject({
    stage: "over",
    standings: [{ player: final.players[1].id, points: 40 }, {}, { place: 3 }, { place: 3 }],
  });
});

test.each([
  ["an entered result", ({ id }) => ({ type: "correct", game: id, points: [15, 5] })],
  ["a replay", ({ id }) => ({ type: "replay", game: id })],
  ["a withdrawal", ({ players }) => ({ type: "withdraw", player: players[1].id })],
  ["a cancellation", () => ({ type: "cancel" })],
])("%s calls off the game that is being played", async (_, commandFor) => {
  const site = await startSite();
  const { games, send } = await started(site, KNOCKOUT, 2);
  await (await seatAll(games[0])).play(2);
  expect((await send(commandFor(games[0]))).code).toBe("accepted");
  await site.settled();
  expect(await games[0].state()).toMatchObject({ status: "over", winners: [] });
});

test("a withdrawal keeps a result that the championship has not heard yet", async () => {
  const site = await startSite();
  const {
    cup,
    games: [game],
  } = await started(site, [{ format: "round-robin" }], 3);
  await site.stopBackground();
  await (await seatAll(game)).send(game.players[1], { type: "resign" });
  const { body } = await cup.send(game.players[0], { type: "withdraw" });
  expect(body.fixtures[0]).toMatchObject({ status: "played", result: { points: [20, 0] } });
});

test("a correction does not unpair a game whose start the championship has not heard yet", async () => {
  const site = await startSite();
  const { cup, games, gameOf, people, send } = await started(site, KNOCKOUT, 4);
  const final = (await cup.enterResults()).fixtures[2];
  await site.settled();
  await site.stopBackground();
  await seatAll(gameOf(final));
  const upset = { type: "correct", game: games[0].id, points: [0, 20], reason };
  const preview = (player) =>
    site.api.as(player, "POST", `championships/${cup.id}/preview`, { id: randomUUID(), ...upset });
  expect([(await send(upset)).code, (await preview(people[1])).code]).toEqual([
    "changes-later-rounds",
    "not-organiser",
  ]);
  expect((await send({ ...upset, laterRounds: "pair-again" })).body.error.message).toContain(
    "1 of them have begun",
  );
  expect((await preview(people[0])).body).toMatchObject({ fixtures: [{ game: final.game }], begunGames: 1 });
  const { body } = await send({ ...upset, laterRounds: "pair-again", begunGames: 1 });
  expect(body.fixtures[2].players).toEqual([games[0].players[1].id, final.players[1]]);
});

test("a game that ended on the site says so after a correction too, so that its board stays linked", async () => {
  const site = await startSite();
  const { games, send } = await started(site, [{ format: "round-robin" }], 3);
  await (await seatAll(games[0])).send(games[0].players[0], { type: "resign" });
  await send({ type: "correct", game: games[0].id, points: [20, 0] });
  const { body } = await send({ type: "correct", game: games[1].id, points: [20, 0] });
  expect(body.fixtures.map(({ endedOnSite }) => endedOnSite)).toEqual([true, undefined, undefined]);
});

test("a replay that is sent twice makes one new game", async () => {
  const site = await startSite();
  const { games, send } = await started(site, KNOCKOUT, 2);
  const command = { id: "the-same-id", type: "replay", game: games[0].id };
  const answers = await Promise.all([send(command), send(command)]);
  expect(answers[1].body.fixtures).toEqual(answers[0].body.fixtures);
});

test("a reader who names the last event that they have gets only the pairings that have changed", async () => {
  const site = await startSite();
  const { cup, games, send } = await started(site, [{ format: "round-robin", games: 2 }], 4);
  const { seq } = await cup.page();
  await send({ type: "replay", game: games[0].id });
  const after = (number) => site.api.get(`championships/${cup.id}?after=${number}`);
  expect(await after(seq)).toMatchObject({
    removedFixtures: [games[0].id],
    fixtures: [{ replaces: games[0].id }, { game: games[1].id }],
  });
  expect([(await after(seq + 1)).fixtures, await after(seq + 2)]).toEqual([[], await cup.page()]);
});

test("anyone can read who has done what and why, in pages or for one pairing", async () => {
  const site = await startSite();
  const { cup, games, people, send } = await started(site, KNOCKOUT, 4);
  await send({ type: "appoint", player: people[1].id });
  await cup.send(people[1], { type: "replay", game: games[0].id, reason: "<b>Power cut</b>" });
  for (const number of range(60)) await send({ type: "notice", text: `Notice ${number}` });
  const pages = await site.api.pages(`championships/${cup.id}/actions`);
  expect(pages.map(({ actions }) => [actions.length, actions.at(-1).event.type])).toEqual([
    [50, "notice-posted"],
    [12, "deputy-appointed"],
  ]);
  expect(
    (await site.api.get(`championships/${cup.id}/actions?pairing=${games[0].id}`)).actions,
  ).toMatchObject([
    {
      event: { type: "annulled", reason: "<b>Power cut</b>" },
      by: { name: "Player 2" },
      players: [{ name: "Player 1" }, { name: "Player 4" }],
    },
  ]);
  expect((await cup.page()).notices.map(({ text }) => text)).toEqual(["Notice 59", "Notice 58", "Notice 57"]);
});

test("a deputy must be a player, and has the championship in their list until they are dismissed", async () => {
  const site = await startSite();
  const [{ send }, deputy] = [await started(site, KNOCKOUT, 2), await site.api.player()];
  expect((await send({ type: "appoint", player: "0".repeat(20) })).code).toBe("not-found");
  const counts = [];
  for (const type of ["appoint", "dismiss"]) {
    await send({ type, player: deputy.id });
    await site.settled();
    counts.push((await site.api.get("me/championships", deputy)).championships.length);
  }
  expect(counts).toEqual([1, 0]);
});

test("a muted organiser can still run the championship, but post no text of their own accord", async () => {
  const site = await startSite();
  const { games, people, send } = await started(site, KNOCKOUT, 2);
  await site.services.players.change(people[0].id, { mutedUntil: Date.now() + 10 ** 7 });
  const commands = [
    { type: "notice", text: "Rude" },
    { type: "edit", description: "Rude" },
    { type: "replay", game: games[0].id },
  ];
  expect((await Promise.all(commands.map(send))).map(({ code }) => code)).toEqual([
    "muted",
    "muted",
    "accepted",
  ]);
});

test("after every tool has been used, the views are what a rebuild gives", async () => {
  const site = await startSite();
  await useChampionshipTools(site);
  await site.stopBackground();
  expect((await expectViewsAsRebuilt(site.tables)).rows.length).toBeGreaterThan(20);
});
