import { afterEach, describe, expect, test, vi } from "vitest";
import { actionsOf } from "../../../engine/bots/hextri/actions.ts";
import { asMove } from "../../../engine/bots/hextri/as-move.ts";
import { FeatureTable } from "../../../engine/bots/hextri/duel/feature-table.ts";
import { trainedNetworks } from "../../../engine/bots/hextri/duel/networks.ts";
import { Policy } from "../../../engine/bots/hextri/duel/policy.ts";
import { DuelEvaluator } from "../../../engine/bots/hextri/duel/value.ts";
import { SearchState } from "../../../engine/bots/hextri/state.ts";
import { hextri } from "../../../engine/hextri/rules.ts";
import { range } from "../../../engine/lists.ts";
import { duel, duelPositions, FLOWER, randomBoard } from "../../support/duels.ts";

const networks = trainedNetworks();
const evaluator = new DuelEvaluator(networks.value);
const policy = new Policy(networks.policy);

const entriesOf = ({ indices, values, size }) => range(size).map((entry) => [indices[entry], values[entry]]);

/** The features of the position, and then those of each action. */
function featuresOf(position) {
  const state = new SearchState(position);
  evaluator.winningChance(state, state.mover);
  const actions = [...policy.actions.subarray(0, policy.rank(state, Infinity))];
  return [entriesOf(evaluator.features), ...actions.map((each) => entriesOf(policy.featuresOf(state, each)))];
}

/** The same position with every side one seat further on. */
function reseated(position) {
  const next = (seat) => (seat + 1) % position.sides.length;
  const sides = [position.sides.at(-1), ...position.sides.slice(0, -1)];
  return { ...position, sides, toMove: next(position.toMove), fallen: position.fallen.map(next) };
}

afterEach(() => vi.restoreAllMocks());

describe.each([
  ["the classic board", 2, {}],
  ["the grand board", 2, { board: "grand" }],
  ["the smallest board", 2, { board: FLOWER, firstCapture: true }],
  ["a ragged board of 61", 2, { board: randomBoard(2, 61) }],
  ["what is left of three sides", 3, { board: FLOWER }],
])("on %s", (_, players, options) => {
  const positions = duelPositions(30, players, options);

  test("every feature is one of its network's inputs", () => {
    const at = vi.spyOn(FeatureTable.prototype, "at");
    for (const position of positions) {
      const [ofPosition, ...ofActions] = featuresOf(position);
      const outside = (entries, { shape }) =>
        entries.filter(([index]) => !(index >= 0 && index < shape.inputs));
      expect([...outside(ofPosition, networks.value), ...outside(ofActions.flat(), networks.policy)]).toEqual(
        [],
      );
    }
    // A negative count would select a feature of another table.
    expect(at.mock.calls.flat().filter((count) => !Number.isInteger(count) || count < 0)).toEqual([]);
  });

  test("the features do not depend on the seats' numbers", () => {
    for (const position of positions) expect(featuresOf(reseated(position))).toEqual(featuresOf(position));
  });

  test("the policy ranks the actions by its network's outputs", () => {
    for (const state of positions.map((position) => new SearchState(position))) {
      const ranked = range(policy.rank(state, Infinity));
      const outputs = ranked.map((index) =>
        networks.policy.evaluate(policy.featuresOf(state, policy.actions[index]), 0),
      );
      const logits = ranked.map((index) => policy.logits[index]);
      expect(logits).toEqual(outputs.map((output) => expect.closeTo(output - outputs[0], 9)));
      expect(logits).toEqual(logits.toSorted((a, b) => b - a));
    }
  });

  test("the policy leaves out only the actions that give the same position as another", () => {
    for (const state of positions.map((position) => new SearchState(position))) {
      const withoutRoute = (action) => hextri.formatMove({ ...asMove(state, action), via: undefined });
      const ranked = [...policy.actions.subarray(0, policy.rank(state, Infinity))].map(withoutRoute);
      expect(ranked.toSorted()).toEqual([...new Set(actionsOf(state).map(withoutRoute))].toSorted());
    }
  });
});

test("the value is about even at the start, and high for a side that has pinned a lone leader", () => {
  const chance = (position) => evaluator.winningChance(new SearchState(position), 0);
  expect(Math.abs(chance(duel(["H1", "H19"], { mana: { H1: 1, H19: 1 } })) - 0.5)).toBeLessThan(0.15);
  expect(chance(duel(["H10 H10 H1", "H1"], { mana: { H10: 3 } }))).toBeGreaterThan(0.9);
});
