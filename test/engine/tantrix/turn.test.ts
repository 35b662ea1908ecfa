import { expect, test } from "vitest";
import { parseMove } from "../../../engine/tantrix/notation.ts";
import { bagOf } from "../../../engine/tantrix/position.ts";
import { tantrix } from "../../../engine/tantrix/rules.ts";
import { bestChain } from "../../../engine/tantrix/scoring.ts";
import { caseNamed } from "../../support/fixtures.ts";
import { picker, randomPositions } from "../../support/random-games.ts";

test("tiles are dealt one at a time in seat order, and the highest first tile starts", () => {
  const order = [10, 30, 20, 56, 1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 12, 13, 14, 15];
  const position = tantrix.start(["R", "B", "Y"], {}, () => order.shift());
  expect(position.hands).toEqual([
    [3, 6, 9, 10, 13, 56],
    [1, 4, 7, 11, 14, 30],
    [2, 5, 8, 12, 15, 20],
  ]);
  expect(position.toMove).toBe(1);
});

test("a loop scores two for each tile, and a line one", () => {
  const loop = ["1@0,0/0", "2@1,0/2", "3@0,1/0"].map(parseMove);
  expect(bestChain(loop, "Y")).toMatchObject({ loop: true, points: 6 });
  expect(bestChain(loop.slice(0, 2), "Y")).toMatchObject({ loop: false, points: 2 });
  expect(bestChain(loop, "G").points).toBe(0);
});

test("a player who leaves is skipped, keeps their hand out of play, and is ranked last", () => {
  const before = randomPositions(3, 3)[20];
  const leaver = before.toMove;
  const pick = picker(3);
  let position = tantrix.leave(before, leaver);
  expect(position).toMatchObject({ toMove: (leaver + 1) % 3, freeMoveMade: false });
  expect(bagOf(position)).toEqual(bagOf(before));
  while (position.toMove !== null) {
    expect(position.toMove).not.toBe(leaver);
    position = tantrix.play(position, pick(tantrix.legalMoves(position)), pick(bagOf(position)));
  }
  expect(position.hands[leaver]).toEqual(before.hands[leaver]);
  expect(position.board).toHaveLength(50);
  expect(tantrix.places(position).at(-1)).toEqual([leaver]);
});

test("leaving out of turn does not disturb the mover", () => {
  const before = randomPositions(3, 3).find((position) => position.freeMoveMade);
  const after = tantrix.leave(before, (before.toMove + 1) % 3);
  expect(after).toMatchObject({ toMove: before.toMove, freeMoveMade: true });
});

test("the last player left wins, and later leavers rank above earlier ones", () => {
  const end = [2, 0, 3].reduce(tantrix.leave, randomPositions(4, 4)[30]);
  expect(end.toMove).toBeNull();
  expect(tantrix.places(end)).toEqual([[1], [3], [0], [2]]);
});

test("a deadlock is a draw whatever the scores, but a stopped game is ranked as it stands", () => {
  const { position, expect: result } = caseNamed("no legal free move is a draw");
  expect(tantrix.places(result.position)).toEqual([[0, 1]]);
  expect(tantrix.places(tantrix.stop({ ...result.position, toMove: position.toMove }))).toEqual([[1], [0]]);
});

test("a forced move keeps the turn going, and a skipped opponent does not", () => {
  const forced = caseNamed("the tile just drawn is forced at once");
  expect(tantrix.turnGoesOn(forced.position, forced.expect.position)).toBe(true);
  const skipped = caseNamed("a player with no tiles is skipped");
  expect(skipped.expect.position.toMove).toBe(skipped.position.toMove);
  expect(tantrix.turnGoesOn(skipped.position, skipped.expect.position)).toBe(false);
});
