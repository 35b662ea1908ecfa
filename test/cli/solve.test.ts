import { expect, test } from "vitest";
import { isSolved } from "../../engine/solitaire/check.ts";
import { findPuzzle, PUZZLES } from "../../engine/solitaire/puzzles.ts";
import { expectOneLine, hexroom } from "../support/command.ts";
import { jsonLines } from "../support/fixtures.ts";
import { laidAs, loopOf, upTo } from "../support/solitaire.ts";

const solve = (flags) => hexroom(["solve", ...flags.split(" ")]);

function answer(flags) {
  const { status, stdout, stderr } = solve(flags);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return JSON.parse(stdout);
}

// The counts are those of github.com/lwiest/SolvingTantrix.
test("--count prints the number of solutions, even if that is none", () => {
  expect(answer("--tiles 1,2,3 --loop Y --count")).toEqual({ solutions: 2 });
  expect(answer("--tiles 1-8 --loop b --count")).toEqual({ solutions: 84 });
  expect(answer("--tiles 1,2,3 --loop R --count")).toEqual({ solutions: 0 });
});

test.each([
  ["--tiles 1-30 --loop R", loopOf(upTo(30), "R")],
  ["--tiles 6-8,13,14,39-43 --line B --pyramid", findPuzzle("rainbow-blue")],
  ["--tiles 2,11,15,17,20,30,38,39,44,45,51,56 --loop Y,B", findPuzzle("professor")],
  ["--puzzle junior --seed 7", findPuzzle("junior")],
])("%s prints a solution", (flags, puzzle) => {
  expect(isSolved(puzzle, laidAs(answer(flags).solution.join(" ")))).toBe(true);
});

test("a puzzle without a solution prints null", () => {
  expect(answer("--tiles 1,2,3 --loop B")).toEqual({ solution: null });
});

test("--list names the site's puzzles", () => {
  expect(jsonLines(solve("--list").stdout)).toEqual(PUZZLES);
});

test.each([
  ["--loop Y", "--tiles"],
  ["--tiles 1,2,3", "--loop or --line"],
  ["--tiles 1,two --loop Y", '"two" is no tile'],
  ["--tiles 1-99999999999 --loop Y", "There is no tile 99999999999"],
  ["--tiles 1-3,2 --loop Y", "Tile 2 is listed twice"],
  ["--tiles 1,2,3 --loop yellow", '"yellow" is no colour'],
  ["--tiles 1,2,3 --loop G", "None of these tiles carries"],
  ["--tiles 1-4 --line R --pyramid", "4 tiles make no pyramid"],
  ["--tiles 1,2,3 --loop Y --line Y", "cannot be used with"],
  ["--puzzle senior", 'no puzzle "senior"'],
  ["--tiles 1-30 --loop R --count --ms 50", "not finished in 50 ms"],
])("%s gives a one-line error", (flags, cause) => {
  expectOneLine(solve(flags), cause);
});
