import { expect } from "vitest";
import { sum } from "../../../engine/lists.ts";
import { definitionOf } from "../../../engine/definitions.ts";
import { costOf } from "../../../engine/review/grades.ts";

/** Checks the invariants of the last report on any game. */
export function expectValidReview({ positions, moves }, { progress, chances, verdicts, totals }) {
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
  }
  expect(totals.map(({ cost }) => cost)).toEqual(costs.map((cost) => expect.closeTo(cost, 9)));
  expect(sum(totals.map(({ luck }) => luck.value))).toBeCloseTo(0, 9);
  for (const { luck } of totals) expect(luck.noise).toBeGreaterThanOrEqual(0);
}
