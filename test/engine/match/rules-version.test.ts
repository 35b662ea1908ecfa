import { expect, test } from "vitest";
import { gameDecider } from "../../../engine/match/decider.ts";
import { evolve, fold } from "../../../engine/match/evolve.ts";
import { positionOf } from "../../../engine/match/state.ts";
import { tantrix } from "../../../engine/tantrix/rules.ts";
import { TestGame } from "../../support/random-games.ts";

/** A second version of Tantrix, in which the first move ends the game. */
const version2 = { ...tantrix, version: 2, previous: tantrix, play: (position) => tantrix.stop(position) };

test("a game is folded and played on by the version of the rules that it was created under", () => {
  const [old, recent] = [new TestGame().play(3), new TestGame({ rules: version2 }).play(3)];
  expect([old, recent].map(({ events }) => events[0].rulesVersion)).toEqual([1, 2]);

  const decider = gameDecider([version2]);
  for (const { events, match } of [old, recent]) {
    expect(positionOf(fold(version2, events))).toEqual(positionOf(match));
    expect(events.reduce(decider.evolve, decider.initialState).match.rules).toBe(match.rules);
  }
  expect([old, recent].map(({ match }) => positionOf(match).toMove === null)).toEqual([false, true]);
});

test("a game of a version that this release lacks is not folded by another", () => {
  const { events } = new TestGame().play(3);
  expect(() => fold({ ...version2, previous: undefined }, events)).toThrow(
    "cannot read version 1 of tantrix",
  );
  expect(() => fold(tantrix, new TestGame({ rules: version2 }).events)).toThrow("cannot read version 2");
});

test.each([
  ["teleported", 'cannot fold "teleported" at event 5'],
  ["created", "Event 5 creates a game that exists"],
])("an event of type %s in the middle of a game makes the fold throw", (type, message) => {
  expect(() => evolve(new TestGame().match, { seq: 5, at: 0, type })).toThrow(message);
});
