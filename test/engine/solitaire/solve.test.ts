import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Budget } from "../../../engine/bots/budget.ts";
import { CENTRE, DIRECTIONS, distinctCells, neighbour, sameCell } from "../../../engine/hex.ts";
import { misplaced } from "../../../engine/solitaire/alignment.ts";
import { clashesIn, faultsOf, isSolved } from "../../../engine/solitaire/check.ts";
import { validPuzzle } from "../../../engine/solitaire/puzzle.ts";
import { findPuzzle, PUZZLES } from "../../../engine/solitaire/puzzles.ts";
import { storedSolution } from "../../../engine/solitaire/solutions.ts";
import { countSolutions, solve } from "../../../engine/solitaire/solve.ts";
import { formatMove } from "../../../engine/tantrix/notation.ts";
import { COLOURS, TILES } from "../../../engine/tantrix/tiles.ts";
import { loopOf, upTo } from "../../support/solitaire.ts";

// Red, blue and yellow loops, as counted by github.com/lwiest/SolvingTantrix.
test.each([
  [3, [0, 0, 2]],
  [4, [2, 0, 0]],
  [5, [4, 0, 0]],
  [6, [0, 8, 0]],
  [7, [32, 36, 0]],
  [8, [0, 84, 0]],
  [9, [0, 0, 114]],
  [10, [1280, 952, 388]],
])("tiles 1 to %i have the published numbers of solutions", (last, counts) => {
  expect([..."RBY"].map((colour) => countSolutions(loopOf(upTo(last), colour)).solutions)).toEqual(counts);
});

test("every puzzle on offer has a stored solution that the rules accept", () => {
  for (const puzzle of PUZZLES) {
    expect(validPuzzle(puzzle).ok, puzzle.id).toBe(true);
    expect(isSolved(puzzle, storedSolution(puzzle)), puzzle.id).toBe(true);
  }
  const discovery = PUZZLES.filter(({ set }) => set === "discovery").map(({ tiles }) => tiles.length);
  expect([...new Set(discovery)]).toEqual(upTo(30).slice(2));
});

test("the solver solves every puzzle but the two slow Genius ones from an empty table", () => {
  for (const puzzle of PUZZLES.filter(({ id }) => !id.startsWith("genius"))) {
    expect(faultsOf(puzzle, solve(puzzle, { seed: 2 }).layout), puzzle.id).toEqual([]);
  }
});

/** Every solution that has these tiles, found by laying each other tile everywhere and asking the rules. */
function bruteForce(puzzle, given) {
  let layouts = [given];
  for (let size = given.length; size < puzzle.tiles.length; size++) {
    const grown = new Map();
    for (const laid of layouts) {
      const cells = distinctCells(
        laid.flatMap((placed) => DIRECTIONS.map((side) => neighbour(placed, side))),
      );
      const tiles = puzzle.tiles.filter((tile) => laid.every((placed) => placed.tile !== tile));
      for (const cell of cells.filter((empty) => !laid.some((placed) => sameCell(placed, empty)))) {
        for (const placed of tiles.flatMap((tile) =>
          DIRECTIONS.map((rotation) => ({ tile, ...cell, rotation })),
        )) {
          const next = [...laid, placed];
          if (clashesIn(next).length === 0) grown.set(next.map(formatMove).toSorted().join(), next);
        }
      }
    }
    layouts = [...grown.values()];
  }
  return layouts.filter((laid) => isSolved(puzzle, laid));
}

const puzzlesOf = (least, most) =>
  fc
    .record({
      tiles: fc.shuffledSubarray(TILES, { minLength: least, maxLength: most }),
      goal: fc.constantFrom("loop", "line"),
      colours: fc.shuffledSubarray([...COLOURS], { minLength: 1, maxLength: 2 }),
      shape: fc.constantFrom("free", "pyramid"),
    })
    .filter((puzzle) => validPuzzle(puzzle).ok);
const RUNS = Number(process.env.HEXROOM_PUZZLES ?? 25);
const forAll = (...property) =>
  fc.assert(fc.property(...property), { seed: 30, numRuns: RUNS, endOnFailure: true });

function expectAsTheRules(puzzle, laid, given = laid) {
  const solutions = bruteForce(puzzle, given).length;
  expect(countSolutions(puzzle, { laid })).toEqual({ solutions, isComplete: true });
  const { status, layout } = solve(puzzle, { laid });
  expect(status).toBe(solutions > 0 ? "solved" : "impossible");
  expect(layout ? [...faultsOf(puzzle, layout), ...misplaced(laid, layout)] : []).toEqual([]);
}

test("the search counts just the layouts that the rules accept, from an empty table or any one tile", () => {
  forAll(fc.noBias(puzzlesOf(1, 4)), fc.boolean(), (puzzle, isEmpty) => {
    const first = [{ tile: puzzle.tiles[0], ...CENTRE, rotation: 0 }];
    expectAsTheRules(puzzle, isEmpty ? [] : first, first);
  });
});

test("tiles that lack the colour are counted in every place around the loop", () => {
  const puzzle = loopOf([25, 1, 2, 3], "Y");
  expectAsTheRules(puzzle, [], [{ tile: 25, ...CENTRE, rotation: 0 }]);
  expectAsTheRules(puzzle, [{ tile: 25, ...CENTRE, rotation: 4 }]);
  expect(countSolutions(puzzle).solutions).toBeGreaterThan(2);
});

test("the search agrees with the rules when most of a larger solution is given, even with a tile turned", () => {
  const solved = fc
    .noBias(fc.oneof(puzzlesOf(5, 12), fc.constantFrom(...PUZZLES.filter(({ tiles }) => tiles.length <= 15))))
    .map((puzzle) => [
      puzzle,
      puzzle.id ? storedSolution(puzzle) : solve(puzzle, { budget: new Budget(20_000) }).layout,
    ])
    .filter(([, layout]) => layout !== undefined)
    .chain(([puzzle, layout]) =>
      fc.tuple(fc.constant(puzzle), fc.shuffledSubarray(layout, { minLength: layout.length - 2 })),
    );
  forAll(solved, fc.constantFrom(0, 0, 0, 1, 3), ([puzzle, [first, ...others]], turn) => {
    expectAsTheRules(puzzle, [{ ...first, rotation: (first.rotation + turn) % 6 }, ...others]);
  });
});

test("a search that runs out of budget says that it does not know", () => {
  expect(solve(findPuzzle("genius-RB"), { budget: new Budget(1000) })).toEqual({ status: "unknown" });
  expect(countSolutions(loopOf(upTo(30), "R"), { budget: new Budget(1000) }).isComplete).toBe(false);
});

test("an odd number of wide bends makes no loop, however many tiles there are", () => {
  expect(solve(loopOf(upTo(17), "R"), { budget: new Budget(1000) })).toEqual({ status: "impossible" });
});

test("tiles that lie too far apart cannot be joined", () => {
  const laid = [0, 900].map((q, index) => ({ tile: index + 1, q, r: 0, rotation: 0 }));
  expect(solve(loopOf(upTo(10), "R"), { laid })).toEqual({ status: "impossible" });
});
