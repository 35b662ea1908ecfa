import { describe, expect, test } from "vitest";
import { cellName, DIRECTIONS } from "../../../engine/hex.ts";
import { clashes, layoutOf, spaceAt } from "../../../engine/tantrix/layout.ts";
import { check, checkPlacement } from "../../../engine/tantrix/legality.ts";
import { firstToFill } from "../../../engine/tantrix/moves.ts";
import { parseMove } from "../../../engine/tantrix/notation.ts";
import { oneColourSpaces } from "../../../engine/tantrix/restrictions.ts";
import { TILES } from "../../../engine/tantrix/tiles.ts";
import { caseNamed } from "../../support/fixtures.ts";

const position = (board, hands) => ({
  game: "tantrix",
  colours: ["R", "B"],
  hands,
  board: board.map(parseMove),
  toMove: 0,
  freeMoveMade: false,
});
const why = (found) => found && [found.code, ...found.cells.map(cellName)];
const refusal = (from, move) => why(check(from, parseMove(move)));

describe("each illegal move has its own refusal, with the cells that explain it", () => {
  const empty = position([], [[1], [2]]);
  // Tile 3 shows RRBBYY, so a tile on 1,0 must show red to the left.
  const one = position(["3@0,0/0"], [[1, 14], [2]]);

  test.each([
    [empty, "2@0,0/0", ["tile-not-in-hand"]],
    [empty, "99@0,0/0", ["tile-not-in-hand"]],
    [empty, "1@1,0/0", ["first-tile-off-centre", "0,0"]],
    [one, "1@0,0/0", ["cell-occupied", "0,0"]],
    [one, "1@2,0/0", ["not-touching", "2,0"]],
    [one, "1@-999999,999999/0", ["not-touching", "-999999,999999"]],
    [one, "1@1,0/1", ["edge-mismatch", "0,0"]],
    [one, "1@1,0/0", undefined],
  ])("%#: %j", (from, move, expected) => {
    expect(refusal(from, move)).toEqual(expected);
  });

  test("a free move waits for the forced one", () => {
    const due = caseNamed("a forced move comes before the free move").expect.position;
    const elsewhere = DIRECTIONS.map((rotation) => refusal(due, `7@0,-1/${rotation}`));
    expect(elsewhere).toContainEqual(["forced-move-first", "0,1"]);
    expect(refusal(due, "19@0,1/0")).toBeUndefined();
  });

  test("no space may get three edges of one colour", () => {
    // 0,1 already has red from tile 3 above it and from tile 14 to its upper right.
    const twoReds = position(["3@0,0/0", "14@1,0/4"], [[5], [2]]);
    expect(clashes(layoutOf(twoReds.board), twoReds.board[1])).toEqual([]);
    expect(spaceAt(layoutOf(twoReds.board), { q: 0, r: 1 }).edges.filter(Boolean)).toEqual(["R", "R"]);
    expect(refusal({ ...twoReds, hands: [[11], [2]] }, "11@-1,1/0")).toEqual(["edge-mismatch", "0,0"]);
    expect(refusal({ ...twoReds, hands: [[5], [2]] }, "5@-1,1/1")).toEqual(["one-colour-space", "0,1"]);
  });
});

describe("tiles on 0,0 1,0 2,0 3,0 0,-1 force 1,-1", () => {
  function matching(board, q, r) {
    const layout = layoutOf(board);
    return TILES.filter((tile) => !board.some((placed) => placed.tile === tile))
      .flatMap((tile) => DIRECTIONS.map((rotation) => ({ tile, q, r, rotation })))
      .find((move) => clashes(layout, move).length === 0 && oneColourSpaces(layout, move).length === 0);
  }
  const cells = [
    [0, 0],
    [1, 0],
    [2, 0],
    [3, 0],
    [0, -1],
  ];
  const board = cells.reduce((laid, [q, r]) => [...laid, matching(laid, q, r)], []);
  const start = { ...position([], [[], []]), board };
  const tried = (from, q, r) => why(checkPlacement(from, matching(board, q, r)));

  test("the cells next to it are closed", () => {
    expect(tried(start, 2, -1)).toEqual(["next-to-forced-space", "1,-1"]);
    expect(tried(start, 1, -2)).toEqual(["next-to-forced-space", "1,-1"]);
  });

  test("its side is controlled up to the corner, and no further", () => {
    expect(tried(start, 3, -1)).toEqual(["controlled-side", "1,-1", "2,-1", "3,-1", "4,-1"]);
    expect(tried(start, 4, -1)).toEqual(["controlled-side", "1,-1", "2,-1", "3,-1", "4,-1"]);
    expect([tried(start, 4, 0), tried(start, 0, -2)]).toEqual([undefined, undefined]);
  });

  test("all of them open once the bag is empty", () => {
    const rest = TILES.filter((tile) => !board.some((placed) => placed.tile === tile));
    const endgame = { ...start, hands: [[], rest] };
    expect([tried(endgame, 2, -1), tried(endgame, 4, -1)]).toEqual([undefined, undefined]);
  });

  test("it is first filled by whoever holds a tile for it, from the mover on", () => {
    const space = spaceAt(layoutOf(board), { q: 1, r: -1 });
    const { tile } = matching(board, 1, -1);
    expect(firstToFill(start, space)).toBeUndefined();
    expect(firstToFill({ ...start, hands: [[], [tile]] }, space)).toBe(1);
  });
});

test.each([
  "",
  "17",
  "17@0,0",
  "17@0,0/6",
  "17@0,0/3=42",
  "017@0,0/0",
  "17@-0,0/0",
  "17@0, 0/0",
  "17@0,0/0\n",
  "17@1e3,0/0",
  "17@1000000,0/0",
])("%j is not notation", (text) => expect(parseMove(text)).toBeUndefined());
