import { expect, test } from "vitest";
import { findPuzzle } from "../../engine/solitaire/puzzles.ts";
import { guideFor, turnedToFit, withTile } from "../../web/pages/puzzles/arranging.ts";
import { readTiles } from "../../web/pages/puzzles/progress.ts";
import { describeHint } from "../../web/pages/puzzles/text.ts";
import { laidAs } from "../support/solitaire.ts";

const [ONE, TWO] = laidAs("1@0,0/0 2@1,0/2");

test("a tile from the tray sends the one in its way back there", () => {
  expect(withTile([ONE, TWO], laidAs("3@0,0/4")[0])).toEqual(laidAs("2@1,0/2 3@0,0/4"));
});

test("a tile that fits is left as it is turned, and one that does not is turned on", () => {
  expect(turnedToFit([ONE], TWO)).toEqual(TWO);
  expect(turnedToFit([ONE], { ...TWO, rotation: 0 })).toEqual(TWO);
  expect(turnedToFit([ONE], { ...TWO, tile: 25 })).toBeUndefined();
});

test("the outline of a pyramid gives way to a tile outside it", () => {
  expect(guideFor(findPuzzle("rainbow-blue"), [{ q: 5, r: 5 }])).toContainEqual({ q: 5, r: 5 });
});

test("saved moves that make no sense are passed over", () => {
  const moves = ["1@0,0/0", "1@5,5/0", "3@0,0/0", "40@2,2/0", "nonsense", "2@1,0/2"];
  expect(readTiles(findPuzzle("discovery-3-Y"), moves)).toEqual([ONE, TWO]);
});

test("only a search that came to its end says that the tiles cannot be completed", () => {
  const said = (status) =>
    describeHint({ status, step: { kind: "take-back", tile: 2 }, misplaced: 1 }, [ONE, TWO]);
  expect(said("impossible")).toBe("This cannot be completed as it lies. Take back the marked tile.");
  expect(said("unknown")).toBe(
    "No way on was found in time, though there may be one. Take back the marked tile.",
  );
});
