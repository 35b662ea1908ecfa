import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Budget } from "../../../engine/bots/budget.ts";
import { cellsWithin, distinctCells } from "../../../engine/hex.ts";
import { misplaced } from "../../../engine/solitaire/alignment.ts";
import { isSolved } from "../../../engine/solitaire/check.ts";
import { hintFor } from "../../../engine/solitaire/hint.ts";
import { findPuzzle, PUZZLES } from "../../../engine/solitaire/puzzles.ts";
import { storedSolution } from "../../../engine/solitaire/solutions.ts";
import { solve } from "../../../engine/solitaire/solve.ts";

const TEN = findPuzzle("discovery-10-R");
const OTHER = solve(TEN, { seed: 5 }).layout;

const ask = (puzzle, laid, nodes = 1e6, ...known) =>
  hintFor(puzzle, { laid, known: [...known, storedSolution(puzzle)], budget: new Budget(nodes) });

function follow(laid, step) {
  const others = laid.filter(({ tile }) => tile !== (step.to ?? step).tile);
  return step.to ? [...others, step.to] : others;
}

test("a hint goes on from what has been laid, even if the stored solution is another", () => {
  const laid = OTHER.slice(0, 6);
  const { status, step, solution } = ask(TEN, laid);
  expect([status, step.kind, misplaced([...laid, step.to], solution)]).toEqual(["solved", "lay", []]);
  expect(isSolved(TEN, solution)).toBe(true);
});

test("one tile that is turned wrong is found, and turned back", () => {
  const laid = OTHER.with(3, { ...OTHER[3], rotation: (OTHER[3].rotation + 1) % 6 });
  expect(ask(TEN, laid)).toMatchObject({
    status: "impossible",
    misplaced: 1,
    step: { kind: "move", to: OTHER[3] },
  });
});

test("running out of time never makes a layout impossible, and still gives a step", () => {
  const hint = ask(TEN, OTHER.slice(0, 6), 1);
  expect(hint.status).toBe("unknown");
  expect(hint.misplaced).toBeGreaterThan(0);
  expect(hint.step.kind).not.toBe("lay");
});

test("following the hints solves any puzzle from any arrangement, in at most two steps a tile", () => {
  const jumbles = fc.constantFrom(...PUZZLES).chain((puzzle) => {
    const size = { maxLength: puzzle.tiles.length };
    return fc.tuple(fc.constant(puzzle), fc.shuffledSubarray(cellsWithin(3), size), fc.nat());
  });
  const property = fc.property(fc.noBias(jumbles), ([puzzle, cells, turn]) => {
    let laid = cells.map((cell, index) => ({
      tile: puzzle.tiles[index],
      ...cell,
      rotation: (turn >> index) % 6,
    }));
    let known = [];
    for (let steps = 0; !isSolved(puzzle, laid); steps++) {
      expect(steps).toBeLessThan(2 * puzzle.tiles.length);
      const { step, solution } = ask(puzzle, laid, 10_000, ...known);
      laid = follow(laid, step);
      known = [solution];
      expect(distinctCells(laid)).toHaveLength(laid.length);
    }
  });
  fc.assert(property, { seed: 30, numRuns: 8, endOnFailure: true });
});
