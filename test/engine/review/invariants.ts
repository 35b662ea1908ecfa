import { expect } from "vitest";
import { sum } from "../../../engine/lists.ts";
import { definitionOf } from "../../../engine/definitions.ts";
import { costOf } from "../../../engine/review/grades.ts";

/** Returns the position at the line's end. */
export function expectLegalLine(start, line) {
  const { rules } = definitionOf(start.game);
  let position = start;
  for (const { move: text, chance } of line) {
    const move = rules.parseMove(text);
    expect(rules.check(position, move)).toBeUndefined();
    const outcomes = rules.outcomes(position, move);
    expect(outcomes.length > 0 ? outcomes : [undefined]).toContain(chance);
    position = rules.play(position, move, chance);
  }
  return position;
}

/** Checks the invariants of the last report on any game. */
export function expectValidReview({ positions, moves }, { progress, chances, verdicts, moments, totals }) {
  const { rules } = definitionOf(positions[0].game);
  expect([progress, chances.length, verdicts.length]).toEqual([1, positions.length, moves.length]);
  for (const shares of chances) {
    expect(sum(shares)).toBeCloseTo(1, 9);
    expect(Math.min(...shares)).toBeGreaterThanOrEqual(0);
  }
  const costs = totals.map(() => 0);
  for (const [index, { slip, luck = [] }] of verdicts.entries()) {
    expect(sum(luck)).toBeCloseTo(0, 9);
    if (!slip) continue;
    const before = positions[index];
    expect(rules.check(before, rules.parseMove(slip.better))).toBeUndefined();
    expect(slip.better).not.toBe(moves[index].move);
    expect(costOf(slip)).toBeGreaterThanOrEqual(0);
    costs[before.toMove] += costOf(slip);
    if (!slip.reason) continue;
    expect(slip.reason.line[0].move).toBe(
      slip.reason.seat === before.toMove ? slip.better : moves[index].move,
    );
    expectLegalLine(before, slip.reason.line);
  }
  expect(moments.length).toBeLessThanOrEqual(3);
  for (const index of moments) expect(costOf(verdicts[index].slip)).toBeGreaterThan(0);
  expect(totals.map(({ cost }) => cost)).toEqual(costs.map((cost) => expect.closeTo(cost, 9)));
  expect(sum(totals.map(({ luck }) => luck.value))).toBeCloseTo(0, 9);
  for (const { luck } of totals) expect(luck.noise).toBeGreaterThanOrEqual(0);
}
