import { expect, test } from "vitest";
import { hextri } from "../../../engine/hextri/rules.ts";
import {
  answerToJudge,
  solutionMoveOf,
  startAttempt,
  withGoodMove,
} from "../../../engine/tactics/attempt.ts";
import { refute } from "../../../engine/tactics/judge.ts";
import { duel } from "../../support/duels.ts";

/** Either field can pay for an attack that wins on every roll. */
const sureWin = {
  position: duel(["H5 H10 T19 T24 T25", "H10 H1"], { mana: { H5: 9, T19: 3 } }),
  history: [],
  solution: ["H10xb3/H5"],
  alternatives: [],
  solutionChance: 1,
};

test("the solution and its known alternatives need no judge", () => {
  const attempt = startAttempt({ ...sureWin, alternatives: ["H10xb2/H5"] });
  expect(["H10xb3/H5", "H10xb2/H5"].map((move) => answerToJudge(attempt, move))).toEqual([
    undefined,
    undefined,
  ]);
});

test("a move that is as good counts, although nobody had listed it", () => {
  const answer = answerToJudge(startAttempt(sureWin), "H10xb3/T19");
  expect([answer.best, refute(answer)]).toEqual(["H10xb3/H5", undefined]);
});

test("the mistake that is being retried never counts, even if the judge would let it pass", () => {
  const answer = answerToJudge(startAttempt({ ...sureWin, mistake: "H10xb3/T19" }), "H10xb3/T19");
  expect(refute(answer).line[0].move).toBe("H10xb3/T19");
});

test("a solution of several moves is solved with the turn's last, also by another way", () => {
  const start = startAttempt({ ...sureWin, solution: ["*H5", "H10xb3"] });
  const begun = withGoodMove(hextri, start, { move: "*H5" });
  expect([begun.isSolved, solutionMoveOf(begun)]).toEqual([false, "H10xb3"]);
  expect(withGoodMove(hextri, begun, { move: "H10xb4", chance: 1 }).isSolved).toBe(true);
  expect(withGoodMove(hextri, start, { move: "H10xb3/H5", chance: 1 }).isSolved).toBe(true);
});
