import { expect, test } from "vitest";
import { calibrated } from "../../../engine/review/calibration.ts";
import { slipOf } from "../../../engine/review/grades.ts";
import { decidingMoments } from "../../../engine/review/moments.ts";

/** Each slip is its mover, its cost and its better move. Seat 0 is winning at the end. */
function momentsOf(...slips) {
  const verdicts = slips.map(([, cost, better], index) => ({
    slip: slipOf(better ?? `move ${index}`, { better: cost, played: 0 }),
  }));
  return decidingMoments(
    { chances: [[0.9, 0.1]], verdicts },
    slips.map(([seat]) => seat),
  );
}

test("the deciding moments are the three costliest slips, in the order of play", () => {
  expect(momentsOf([1, 0.3], [1, 0.1], [1, 0.2], [1, 0.5])).toEqual([0, 2, 3]);
});

test("a slip of the winner counts for less than one of the loser", () => {
  expect(momentsOf([0, 0.3], [1, 0.2], [1, 0.2], [1, 0.2])).toEqual([1, 2, 3]);
});

test("a move that was missed again and again is one moment, and a slip that cost only margin is none", () => {
  expect(momentsOf([1, 0.3, "a"], [1, 0.4, "a"], [1, 0], [1, 0.1])).toEqual([1, 3]);
});

test("calibration softens a favourite, keeps an estimate from certainty, and gives nothing to a seat that is out", () => {
  expect(calibrated([0.9, 0.1], [0, 1], { power: 0.5, floor: 0.01 })).toEqual(
    [0.75, 0.25].map((each) => expect.closeTo(each, 9)),
  );
  const [favourite, other, out] = calibrated([1, 0, 0], [0, 1], { power: 1, floor: 0.01 });
  expect([favourite < 1, other > 0, out]).toEqual([true, true, 0]);
});
