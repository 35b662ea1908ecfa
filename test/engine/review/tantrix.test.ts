import { expect, test } from "vitest";
import { think } from "../../../engine/bots/think.ts";
import { mean, range, sum } from "../../../engine/lists.ts";
import { tantrix } from "../../../engine/tantrix/rules.ts";
import { TestGame } from "../../support/random-games.ts";
import { finalReview, gameFrom, gameOf, LOW_EFFORT, partOf, playOn } from "./games.ts";
import { expectValidReview } from "./invariants.ts";

const randomGame = (seed) => gameOf(new TestGame({ seed }).play().match);

function marginFor(seat, position) {
  if (position.toMove === null) return tantrix.scores(position)[seat] - tantrix.scores(position)[1 - seat];
  const { margin } = think({ position, level: 5, seed: 1, nodes: 1e9 });
  return position.toMove === seat ? margin : 0 - margin;
}

test.each(range(4))(
  "a solved endgame has the solver's margins, and only the slips that they prove: game %i",
  (seed) => {
    const { positions, moves } = randomGame(seed);
    const game = { positions: positions.slice(-5), moves: moves.slice(-4) };
    const review = finalReview(game, { effort: 0.3 });
    expectValidReview(game, review);
    for (const [index, { exact, slip, luck }] of review.verdicts.entries()) {
      const before = game.positions[index];
      const seat = before.toMove;
      const [best, played] = [marginFor(seat, before), marginFor(seat, game.positions[index + 1])];
      expect({ exact, luck }).toEqual({ exact: { best, played } });
      expect(review.chances[index][seat]).toBe((1 + Math.sign(best)) / 2);
      const grade = Math.sign(best) === Math.sign(played) ? "inaccuracy" : "blunder";
      expect(slip?.grade).toBe(best > played ? grade : undefined);
      const better = tantrix.parseMove(slip?.better ?? game.moves[index].move);
      expect(marginFor(seat, tantrix.play(before, better, undefined))).toBe(best);
    }
  },
);

test("a move without an alternative is never a slip", () => {
  const game = randomGame(2);
  const only = range(game.moves.length).filter(
    (index) => tantrix.legalMoves(game.positions[index]).length === 1,
  );
  expect(only.length).toBeGreaterThan(5);
  for (const index of only)
    expect(finalReview(partOf(game, index), LOW_EFFORT).verdicts[0].slip).toBeUndefined();
});

test("nothing is exact among three, or while the bag has a tile", () => {
  const game = partOf(gameOf(new TestGame({ players: 3 }).play().match), 48, 8);
  const review = finalReview(game, LOW_EFFORT);
  expectValidReview(game, review);
  expect(review.verdicts.filter(({ exact }) => exact)).toEqual([]);
  expect(finalReview(partOf(randomGame(1), 43), LOW_EFFORT).verdicts[0].exact).toBeUndefined();
});

test("noise does not mark a slip among equally good moves", () => {
  // The first tile's rotations only turn the whole game. A hand of one tile leaves no other choice.
  const start = new TestGame().position;
  const position = { ...start, hands: start.hands.with(start.toMove, start.hands[start.toMove].slice(0, 1)) };
  const game = gameFrom(
    position,
    `${position.hands[start.toMove][0]}@0,0/0=${tantrix.outcomes(position)[0]}`,
  );
  for (const seed of range(20))
    expect(finalReview(game, { ...LOW_EFFORT, seed }).verdicts[0].slip).toBeUndefined();
});

test.each([28, 39])(
  "the luck of all the tiles that move %i could draw sums to zero, within its noise",
  (number) => {
    const { positions, moves } = gameOf(playOn(new TestGame({ seed: 2 }), 2, number).match);
    const before = positions[number - 1];
    const lucks = tantrix.outcomes(before).map((tile) => {
      const game = gameFrom(before, `${moves[number - 1].move}=${tile}`);
      return finalReview(game, { effort: 0.02, seed: tile }).verdicts[0].luck;
    });
    for (const luck of lucks) expect(sum(luck)).toBeCloseTo(0);
    expect(Math.abs(mean(lucks.map(([first]) => first)))).toBeLessThan(0.07);
  },
);

test("the reported noise of a total matches its variation between seeds", () => {
  const game = partOf(gameOf(playOn(new TestGame({ seed: 4 }), 2, 20).match), 14, 5);
  const totals = range(20).map((seed) => finalReview(game, { effort: 0.004, seed }).totals[0].luck);
  const centre = mean(totals.map(({ value }) => value));
  const spread = Math.sqrt(mean(totals.map(({ value }) => (value - centre) ** 2)));
  const ratio = (2 * spread) / mean(totals.map(({ noise }) => noise));
  expect(ratio).toBeGreaterThan(0.6);
  expect(ratio).toBeLessThan(1.4);
});
