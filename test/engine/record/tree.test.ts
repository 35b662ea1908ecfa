import { expect, test } from "vitest";
import { takeBack } from "../../../engine/match/decide.ts";
import { verify } from "../../../engine/record/fairness.ts";
import { printRecord } from "../../../engine/record/print.ts";
import { withStudy } from "../../../engine/record/record.ts";
import {
  extendLine,
  lineTo,
  matchLine,
  mergeTree,
  nestingDepth,
  nodeAt,
  promoteVariation,
  withoutSubtree,
} from "../../../engine/record/tree.ts";
import { TestGame } from "../../support/random-games.ts";
import { duelTable, parsed, recordAt } from "../../support/records.ts";

const study = parsed(
  '[Game "hextri"] [Red ""] [Blue ""] L@H5 L@H15 (L@H14 +H5 (LH5-T19 {deep}) +H14) (L@H11) +H5',
);
const idOf = (move) => study.tree.find(({ act }) => act?.move === move).id;
const movesOf = (record) =>
  printRecord(record)
    .split("\n\n")[1]
    .replaceAll(/\d+\. /g, "")
    .replaceAll(/\s+/g, " ")
    .trim();

test("a promoted variation changes places with the line that it branched from, one level at a time", () => {
  const once = promoteVariation(study.tree, idOf("LH5-T19"));
  expect(movesOf({ ...study, tree: once })).toBe("L@H5 L@H15 (L@H14 LH5-T19 {deep} (+H5 +H14)) (L@H11) +H5");
  const twice = promoteVariation(once, idOf("LH5-T19"));
  expect(movesOf({ ...study, tree: twice })).toBe("L@H5 L@H14 (L@H15 +H5) (L@H11) LH5-T19 {deep} (+H5 +H14)");
  expect([study.tree, twice].map(nestingDepth)).toEqual([2, 1]);
  expect(promoteVariation(twice, idOf("LH5-T19"))).toBe(twice);
});

test("deleting a move deletes all that follows it, and the next variation takes its place", () => {
  expect(movesOf({ ...study, tree: withoutSubtree(study.tree, idOf("L@H14")) })).toBe(
    "L@H5 L@H15 (L@H11) +H5",
  );
  expect(movesOf({ ...study, tree: withoutSubtree(study.tree, idOf("L@H15")) })).toMatch(
    /^L@H5 L@H14 \(L@H11\)/,
  );
});

test("a line of another tree is found by its moves, and merging adds only the moves that are missing", () => {
  const other = parsed('[Game "hextri"] [Red ""] [Blue ""] L@H5 {mine} L@H11 (L@H14)');
  const line = lineTo(study.tree, idOf("LH5-T19"));
  expect(matchLine(other.tree, line).map(({ act }) => act?.move)).toEqual([undefined, "L@H5", "L@H14"]);
  const { tree, id } = mergeTree(other.tree, line);
  expect(movesOf({ ...other, tree })).toBe("L@H5 {mine} L@H11 (L@H14 LH5-T19 {deep})");
  expect(nodeAt(tree, id).act.move).toBe("LH5-T19");
  expect(mergeTree(tree, line).tree).toBe(tree);
});

test("a line is extended only by a legal act", () => {
  const line = lineTo(study.tree, idOf("L@H5"));
  const extended = (move) => extendLine(study.rules, line, { type: "moved", move });
  expect([extended("L@H15").value.at(-1).moves, extended("L@H5").ok]).toEqual([2, false]);
});

test("the game that was played is still the one that is verified when a variation has become the main line", () => {
  const table = duelTable({}, 4);
  table.send("p0", { type: "resign" });
  const game = parsed(
    printRecord(recordAt(table)).replace("\n2. ", "\n(L@H10)\n2. ").replace("H10)", "H14)"),
  );
  const text = printRecord({ ...game, tree: promoteVariation(game.tree, 2) });
  expect(text).toMatch(/\n1\. L@H14\n[^]*Red resigns as-played\)/);
  expect(verify(parsed(text))).toEqual(verify(recordAt(table)));
});

test("a study keeps its comments and moves when its game goes on, or is taken back", () => {
  const table = new TestGame().play(3);
  const earlier = parsed(`${printRecord(recordAt(table))} {so far}`);
  const movesIn = (record) => verify(record).moves;
  const longer = withStudy(recordAt(table.play(1)), earlier);
  expect([movesIn(longer), longer.tree.length, longer.tree[3].comment]).toEqual([4, 5, "so far"]);

  for (const _ of [1, 2]) table.append(takeBack(table.match, table.now));
  const shorter = parsed(printRecord(withStudy(recordAt(table), longer)));
  expect([movesIn(shorter), shorter.tree.length, shorter.tree[3].comment]).toEqual([2, 5, "so far"]);
});
