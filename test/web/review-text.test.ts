import { describe, expect, test } from "vitest";
import { slipOf } from "../../engine/review/grades.ts";
import { luckInWords, describeSlip, swingOf } from "../../web/pages/study/review/review-text.ts";

const slip = (better, played) => slipOf("move", { better, played });

describe("what a slip cost", () => {
  test.each([
    [5, 3, "Still wins, but by 3 instead of 5"],
    [5, 0, "Turns a win by 5 into a draw"],
    [5, -2, "Turns a win by 5 into a loss by 2"],
    [0, -2, "Turns a draw into a loss by 2"],
    [-3, -5, "Already lost, but now by 5 instead of 3"],
  ])("from an exact margin of %i to %i: %s", (best, played, text) => {
    expect(describeSlip(slip(1, 1), { best, played })).toBe(text);
  });

  test.each([
    [1, 1, "Worsens the final score, but does not change the result"],
    [0, 0, "Worsens the final score, but does not change the result"],
    [0.998, 0.002, "Winning chances fall from 99% to 1%"],
    [1, 0, "Winning chances fall from 100% to 0%"],
  ])("from a chance of %d to %d: %s", (better, played, text) => {
    expect(describeSlip(slip(better, played), undefined)).toBe(text);
  });
});

test.each([
  [-2.71, 0.3, "very bad"],
  [0.3, 0.1, "good"],
  [0.3, 0.4, "about even"],
  [0.1, 0, "about even"],
])("luck of %d with a noise of %d is %s", (value, noise, text) => {
  expect(luckInWords({ value, noise })).toBe(text);
});

const swingIn = (chances, verdict) => swingOf({ chances, verdicts: [{ isSwing: true, ...verdict }] }, 0, 1);

test("a swing starts from the chances after the move played, and is certain only if the result is", () => {
  const verdict = { slip: slip(0.9, 0.75), luck: [-0.25, 0.25] };
  const [estimated, proved] = [0.98, 1].map((end) =>
    swingIn(
      [
        [0.1, 0.9],
        [1 - end, end],
      ],
      verdict,
    ),
  );
  expect(estimated).toEqual({ seat: 1, isGood: true, from: "75%", to: "99%" });
  expect(proved.to).toBe("100%");
});

test("among three players, a swing is told of the one whom it hit hardest", () => {
  expect(
    swingIn(
      [
        [0.5, 0.1, 0.4],
        [0.2, 0.15, 0.65],
      ],
      { luck: [-0.3, 0.05, 0.25] },
    ),
  ).toEqual({ seat: 0, isGood: false, from: "50%", to: "20%" });
});
