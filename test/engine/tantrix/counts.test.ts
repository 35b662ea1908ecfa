import { expect, test } from "vitest";
import { DIRECTIONS } from "../../../engine/hex.ts";
import { formatCount, fittingTiles } from "../../../engine/tantrix/counts.ts";
import { clashes, forcedSpaces, layoutOf } from "../../../engine/tantrix/layout.ts";
import { checkPlacement } from "../../../engine/tantrix/legality.ts";
import { bagOf } from "../../../engine/tantrix/position.ts";
import { TILES } from "../../../engine/tantrix/tiles.ts";
import { randomPositions } from "../../support/random-games.ts";

const CASES = [1, 2, 3]
  .flatMap((seed) => randomPositions(seed, 2).slice(0, 44))
  .flatMap((position) => forcedSpaces(layoutOf(position.board)).map((space) => ({ position, space })));

const fit = (tiles, { q, r }, allows) =>
  tiles.filter((tile) => DIRECTIONS.some((rotation) => allows({ tile, q, r, rotation })));
const numbers = (moves) => moves.map(({ tile }) => tile);

test("a count has the bag's tiles that may be played now, and those that only a restriction keeps out", () => {
  const counts = new Set();
  for (const { position, space } of CASES) {
    const bag = bagOf(position);
    const now = fit(bag, space, (move) => !checkPlacement(position, move));
    const ever = fit(bag, space, (move) => clashes(layoutOf(position.board), move).length === 0);
    const found = fittingTiles(position, space);
    expect([numbers(found.now), numbers(found.later)]).toEqual([
      now,
      ever.filter((tile) => !now.includes(tile)),
    ]);
    counts.add(formatCount(found));
  }
  expect([...counts]).toEqual(expect.arrayContaining(["0", "3", "2/3"]));
});

test("of the full set, 5 tiles fit a space of three colours and 6 fit a space of two", () => {
  const counts = CASES.filter(({ space }) => space.neighbours === 3).map(({ position, space }) => {
    const tiles = fit(TILES, space, (move) => clashes(layoutOf(position.board), move).length === 0);
    return `${new Set(space.edges.filter(Boolean)).size} colours: ${tiles.length}`;
  });
  expect(new Set(counts)).toEqual(new Set(["3 colours: 5", "2 colours: 6"]));
});
