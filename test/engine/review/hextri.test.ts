import { expect, test } from "vitest";
import { sum } from "../../../engine/lists.ts";
import { DIE } from "../../../engine/hextri/battle.ts";
import { hextri } from "../../../engine/hextri/rules.ts";
import { duel, FLOWER, randomBoard, randomDuel } from "../../support/duels.ts";
import { finalReview, gameFrom, LOW_EFFORT, longDuel } from "./games.ts";
import { expectValidReview } from "./invariants.ts";

const MEDIUM_EFFORT = { effort: 0.1 };

function randomGame(seed, players, options) {
  const steps = randomDuel(seed, players, options);
  return {
    positions: [steps[0].before, ...steps.map(({ position }) => position)],
    moves: steps.map(({ move, roll }) => ({ move: hextri.formatMove(move), chance: roll })),
  };
}

test("the luck of a roll sums to zero over the four faces", () => {
  const start = duel(["H5 H5 H10", "H10"], { mana: { H5: 2 } });
  const verdicts = DIE.map(
    (roll) => finalReview(gameFrom(start, `H10xb1/H5=${roll}`), MEDIUM_EFFORT).verdicts[0],
  );
  expect(sum(verdicts.map(({ luck }) => luck[0]))).toBeCloseTo(0, 10);
  expect(verdicts[0].luck[0]).toBeGreaterThan(0);
  // The decision is the same whatever came of it.
  for (const { slip } of verdicts) expect(slip).toEqual(verdicts[0].slip);
});

test("a roll that decides an even game is a swing", () => {
  const start = duel(["H10 T2", "H10 T1"], { mana: { T1: 3, T2: 3 } });
  const { verdicts, totals } = finalReview(gameFrom(start, "LH10xb1/T2=0"), MEDIUM_EFFORT);
  expect(verdicts[0].isSwing).toBe(true);
  expect(totals[0].luck.value).toBeGreaterThan(totals[0].luck.noise);
});

test("a sure win is not marked, whichever field pays", () => {
  const start = duel(["H5 H10 T19 T24 T25", "H10 H1"], { mana: { H5: 3, T19: 3 } });
  for (const payer of ["H5", "T19"])
    expect(finalReview(gameFrom(start, `H10xb3/${payer}=3`), MEDIUM_EFFORT).verdicts[0].slip).toBeUndefined();
});

test("an opening has equal chances until every side has opened, and is not marked before that", () => {
  const game = gameFrom(duel(["", "", ""], { opening: null }), "L@H5", "L@H15");
  const review = finalReview(game, MEDIUM_EFFORT);
  expect(review.chances).toEqual(game.positions.map(() => [1 / 3, 1 / 3, 1 / 3]));
  expect(review.verdicts).toEqual([{}, {}]);
});

test.each([
  ["the smallest board", 2, { board: FLOWER }],
  ["a drawn board", 3, { board: randomBoard(1, 12) }],
  ["the first capture", 4, { firstCapture: true }],
])("a random game with %s is reviewed", (_, players, options) => {
  const game = randomGame(1, players, options);
  expectValidReview(game, finalReview(game, LOW_EFFORT));
});

test("a game with crystal turns and over a thousand moves is reviewed", () => {
  const game = longDuel(2);
  expect(game.moves.length).toBeGreaterThan(1000);
  expect(game.positions.some(({ crystal }) => crystal)).toBe(true);
  expectValidReview(game, finalReview(game, LOW_EFFORT));
});
