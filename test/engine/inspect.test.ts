import { expect, test } from "vitest";
import { inspect } from "../../engine/inspect.ts";
import { CASES, caseNamed } from "../support/fixtures.ts";

const sorted = (report) => ({ ...report, legalMoves: report.legalMoves.toSorted() });

test.each(CASES)("$position.game: $name", ({ position, moves, expect: expected }) => {
  expect(sorted(inspect({ position, moves }).value)).toEqual(sorted(expected));
});

const tile = (number, q, r, rotation = 0) => ({ tile: number, q, r, rotation });
const base = {
  game: "tantrix",
  colours: ["R", "B"],
  hands: [[1], [2]],
  board: [],
  toMove: 0,
  freeMoveMade: false,
};

test.each([
  [{ hands: [[1], [1]] }, "tile 1 appears twice, in seat 0's hand and in seat 1's hand"],
  [{ board: [tile(2, 0, 0)] }, "tile 2 appears twice, in seat 1's hand and on 0,0"],
  [{ board: [tile(3, 0, 0), tile(4, 0, 0)] }, "two tiles lie on 0,0"],
  [{ board: [tile(3, 0, 0), tile(5, 1, 0)] }, "the edges of tile 3 on 0,0 and tile 5 on 1,0 clash"],
  [{ colours: ["R", "R"] }, "two seats have the colour R"],
  [{ colours: ["R", "B", "G"] }, "3 colours but 2 hands"],
  [{ colours: ["R", "X"] }, "position.colours.1"],
  [{ hands: [[57], [2]] }, "position.hands.0.0"],
  [{ board: [tile(3, 0.5, 0)] }, "position.board.0.q"],
  [{ board: [tile(3, 0, 0, 6)] }, "position.board.0.rotation"],
  [{ toMove: 2 }, "no seat 2"],
  [{ hands: [[], [2]] }, "seat 0 is to move but has no legal move"],
  [{ freeMoveMade: true }, "has made the free move and has no forced move"],
  [{ toMove: null, freeMoveMade: true }, "although the game is over"],
  [{ left: [0] }, "seat 0 is to move but has left"],
  [{ game: "chess" }, 'expected "tantrix" or "hextri", got "chess"'],
])("an inconsistent position is refused with a message that names the problem: %j", (change, named) => {
  expect(inspect({ position: { ...base, ...change } }).error).toEqual({
    code: "bad-request",
    message: expect.stringContaining(named),
  });
});

test("a position need not be reachable by play, and may carry further fields", () => {
  const position = {
    ...base,
    hands: [[9, 1], []],
    board: [tile(3, 40, -7), tile(4, -3, 2)],
    note: "islands",
  };
  const { value } = inspect({ position });
  expect(value.position.hands).toEqual([[1, 9], []]);
  expect(value.legalMoves).toHaveLength(2 * 12 * 2);
});

test.each([
  ["1@0,0/0", "bad-request", "needs an =CHANCE"],
  ["1@0,0/0=2", "bad-request", "needs an =CHANCE that is one of 3, 4"],
  ["1@0,0/0=", "bad-request", "not tantrix notation"],
  ["1@3,0/0=5", "first-tile-off-centre", 'Move 1, "1@3,0/0=5"'],
])("the move %s is refused", (move, code, named) => {
  expect(inspect({ position: base, moves: [move] }).error).toMatchObject({
    code,
    message: expect.stringContaining(named),
  });
});

test("nothing is drawn from an empty bag, and nothing is played after the end", () => {
  const { position, moves } = caseNamed("equal scores draw");
  expect(inspect({ position, moves: [`${moves[0]}=3`] }).error.message).toContain("takes no =CHANCE");
  expect(inspect({ position, moves: [moves[0], moves[0]] }).error.code).toBe("game-over");
});
