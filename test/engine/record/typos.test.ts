import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parseRecords } from "../../../engine/record/parse.ts";
import { printRecord } from "../../../engine/record/print.ts";
import { parsed, shapeOf } from "../../support/records.ts";

const mistyped = (name) =>
  readFileSync(new URL(`../../fixtures/mistyped/${name}.txt`, import.meta.url), "utf8");

/** Each takes up three lines, so that the moves begin on line 4. */
const DUEL = '[Game "hextri"]\n[Red "Ada"] [Blue "Bo"]\n\n';
const TANTRIX = `[Game "tantrix"] [Blue "Bo"] [Red "Ada"] [First "Blue"]
[BlueHand "1 8 14 26 33 47"] [RedHand "3 9 21 30 42 55"]\n\n`;
const OPENED = `${TANTRIX}1. 1@0,0/0=2`;

const errorIn = (text) => parseRecords(text).error?.message;
function commentsIn(text) {
  expect(errorIn(text)).toBeUndefined();
  return parseRecords(text).value.map(({ tree }) => tree.map(({ comment }) => comment));
}

describe("a record as people mistype it", () => {
  test.each([
    ["unclosed-comment", "Line 8: This comment is never closed"],
    ["score-sheet-rows", 'Line 8: "1@0,0/0=2" stands after a ;'],
    ["ending-as-comment", 'Line 9: "Blue resigns" stands after a ;'],
  ])("%s is refused", (name, message) => expect(errorIn(mistyped(name))).toContain(message));

  test("a first header needs no quotation marks", () => {
    expect(parsed(mistyped("bare-first-header")).options.firstCapture).toBe(true);
  });

  test("a colon is not part of a header's value", () => {
    expect(parsed(mistyped("colon-in-header")).seats.map(({ name }) => name)).toEqual(["Ada", "Bo"]);
  });
});

test.each([
  [`${OPENED} {quiet 2. 3@1,0/5=4 {a reply}`, "Line 4: This comment is never closed"],
  [`${OPENED} {quiet\\}\n3@1,0/5=4 {a reply}`, "Line 4: This comment is never closed"],
  [`${OPENED} {quiet\nBlue resigns {too soon}`, "Line 4: This comment is never closed"],
  [`${OPENED} {quiet\n\n${DUEL}L@H5 {bold}`, "Line 4: This comment is never closed"],
  [`${OPENED} {quiet\n\n{Round 2}\n${DUEL}`, "Line 4: This comment is never closed"],
  [`${OPENED}\n(8@0,0/0=2 {or this)\n3@1,0/5=4 {a reply}`, "Line 5: This comment is never closed"],
  [`${DUEL}L@H5 {bold\nL@H15 {too} +H5`, "Line 4: This comment is never closed"],
  [`${OPENED} {quiet\n2. 3@1,0/5=4}`, 'Line 5: "3@1,0/5=4" is inside the comment that begins on line 4.'],
  [`${OPENED} {quiet\n3@1,0/5=4\n}`, 'Line 5: "3@1,0/5=4" is inside the comment'],
  [`${OPENED} {quiet\n2. 3@1,0/5=4 a reply}\nBlue resigns`, 'Line 5: "3@1,0/5=4" is inside the comment'],
  [`${OPENED} {quiet\n(1. 8@0,0/0=2)}`, 'Line 5: "8@0,0/0=2" is inside the comment'],
  [`${DUEL}1. L@H5 {bold 2. L@H15} 3. L@H11`, 'Line 4: "L@H15" is inside the comment'],
  [`${OPENED} {quiet\n\n${DUEL}L@H5}`, 'Line 6: "[Game \\"hextri\\"]" is inside the comment'],
  [`${OPENED} {Blue resigns}`, 'Line 4: "Blue resigns" is inside the comment'],
  [`${OPENED}\n\n{Draw agreed.}\n${DUEL}draw agreed`, 'Line 6: "Draw agreed" is inside the comment'],
  [`${DUEL}{FirstCapture "yes"}`, "Line 4: "],

  [`${OPENED} ; Bo resigns`, 'Line 4: "Bo resigns" stands after a ;'],
  [`${OPENED} ; stopped`, 'Line 4: "stopped" stands after a ;'],
  [`${OPENED} ; and here Red timed out`, 'Line 4: "Red timed out" stands after a ;'],
  [`${OPENED}\n; Blue resigns\n${DUEL}Blue resigns`, 'Line 5: "Blue resigns" stands after a ;'],
  [`${OPENED} ; quiet 2. 3@1,0/5=4`, 'Line 4: "3@1,0/5=4" stands after a ;'],
  [`${OPENED} ; quiet3@1,0/5=4`, 'Line 4: "3@1,0/5=4" stands after a ;'],
  [`${OPENED} ; quiet (1. 8@0,0/0=2 {or this})`, 'Line 4: "8@0,0/0=2" stands after a ;'],
  [`${TANTRIX}1; Blue 1@0,0/0=2 0:12`, 'Line 4: "1@0,0/0=2" stands after a ;'],
  [`${TANTRIX};Blue;1@0,0/0=2;quiet`, 'Line 4: "1@0,0/0=2" stands after a ;'],
  [`${TANTRIX}1@0,0/0=2;3`, 'Line 4: "3" stands after a ;'],
  [`${DUEL}; [FirstCapture yes]`, 'Line 4: "[FirstCapture yes]" stands after a ;'],
  [`; [Green Cy]\n${DUEL}`, 'Line 1: "[Green Cy]" stands after a ;'],

  [`L@H5\n${DUEL}L@H15`, 'Line 1: "L@H5" stands above the headers.'],
  [`Club night 1. L@H5\n${DUEL}`, 'Line 1: "L@H5" stands above the headers.'],
  [`Club night\nBlue resigns\n${DUEL}L@H5`, 'Line 2: "Blue resigns" stands above the headers.'],
  [`Club night [FirstCapture "yes"]\n${DUEL}`, "Line 1: "],
  [`FirstCapture: yes\n${DUEL}`, 'Line 1: "FirstCapture: yes" is no header.'],
  [`[FirstCapture yes\n${DUEL}`, 'Line 1: "[FirstCapture yes" is no header.'],
  [`[FirstCapture. yes]\n${DUEL}`, 'Line 1: "[FirstCapture. yes]" is no header.'],
  [`${DUEL}[Fi:st: Blue]`, "misspelt First header."],
  [`${OPENED} ; quiet12. 3@1,0/5=4`, 'Line 4: "3@1,0/5=4" stands after a ;'],
  [`Event Cup]\n${DUEL}`, 'Line 1: "Event Cup]" is no header.'],
  [`Green: Cy\n${DUEL}`, 'Line 1: "Green: Cy" is no header.'],

  ['[Game "hextri"]\nRed: Ada\n[Blue "Bo"]', 'Line 2: "Red: Ada" is no header.'],
  ['[Game "hextri"]\nEvent Cup\n[Blue "Bo"]', 'Line 2: "Event Cup" is no header.'],
  [`${DUEL}[Green - Cy]`, 'Line 4: "[Green - Cy]" is no header.'],
  [`${DUEL}[Green ""Cy"]`, "is no header."],
  [`${DUEL}[Event "Cup] [FirstCapture "yes"]`, "is no header."],
  [`${DUEL}[Event Cup [FirstCapture yes]`, "is no header."],
  [`${DUEL}[L@H5]`, 'Line 4: "[L@H5]" is no header.'],
  [`${DUEL}[draw agreed]`, 'Line 4: "draw agreed" is in square brackets'],
  [`${DUEL}[FirstCaptrue "yes"]`, 'Line 4: "FirstCaptrue" looks like a misspelt FirstCapture header.'],
  [`${DUEL}[FirstBlue]`, "misspelt First header."],
  [`${DUEL}[Yelow "Cy"]`, "misspelt Yellow header."],
  [`${TANTRIX}[GreenHand "2 4 5 6 7 10"]`, "Line 4: This hand has no player."],

  [`${DUEL}L@H5\n[FirstCapture "yes"]\n\n${DUEL}`, "Line 5: This header stands between two games."],
  [`${DUEL}L@H5\n\n[Red "Cy"] [Blue "Di"]`, "Line 6: A header after the moves begins another game"],
  [`${TANTRIX}1@0,0/0=2 3`, 'Line 4: "3" is not part of a move.'],
  [`${OPENED} 1-0`, 'Line 4: "1-0" does not end a game. Write how it ended, such as "Blue resigns".'],
  [`${DUEL}L@H5 as-played\nL@H15 as-played`, "Line 5: as-played was already given on line 4."],
])("%j is refused with its line and the cause", (text, message) => expect(errorIn(text)).toContain(message));

test.each([
  "{Better than 8@0,0/0=2.}",
  "{3@1,0/5=4}",
  "{Now 2. 3@1,0/5=4 is forced.}",
  "{Expect 2. 3@1,0/5=4}",
  "{Better was\n8@0,0/0=2}",
  "{Better was\n1. 8@0,0/0=2, which blocks.}",
  "{After 3@1,0/5=4 Blue resigns, I think.}",
  "{The set {1, 2 is gone.}",
  "{[Red to move]}",
  "{Red: thinks for an hour}",
  "; better than 8@0,0/0=2",
  "; expect 3@1,0/5=4",
  "; good; 8@0,0/0=2 was worse",
  "; stopped for tea",
  "; Red should have resigned",
  "; 3 minutes left",
])("the comment %j only mentions something", (comment) => {
  expect(commentsIn(`${OPENED} ${comment}`)).toEqual([["", comment.replace(/^; |^\{|\}$/g, "")]]);
});

test.each([
  [`${OPENED} ; Blue resigns after this\nBlue resigns`, 3],
  [`${OPENED} Blue resigns {Blue resigned} 0-1`, 3],
  [`${OPENED} {The plan:\n2. 3@1,0/4=5}\n2. 3@1,0/5=4`, 3],
  [`${DUEL}L@H5 ; H5 is weak\nL@H15 ; end of the opening`, 3],
  [`${DUEL}1 L@H5 2 L@H15\n2 +H5\n4.\n5.`, 4],
  [`The L@H5 opening [Red to move]\nRed: Ada\nGame 2, first round\n[draft]\n${DUEL}L@H5`, 2],
])("%j hides nothing", (text, nodes) => expect(commentsIn(text)[0]).toHaveLength(nodes));

test.each(['[Red: "Ada"]', "[Red=Ada]", "[Red : Ada]", "[Red = “Ada”]"])("%s names Ada", (header) => {
  expect(parsed(DUEL.replace('[Red "Ada"]', header)).seats[0].name).toBe("Ada");
});

test.each([
  ["L@H5\n\n{a}\n", "", "a"],
  ["L@H5\n\n; a\n\n; b\n\n", "", "a\nb"],
  ["L@H5\n{a}\n", "", "a"],
  ["L@H5 {a}\n{b}\n", "a", "b"],
  ["L@H5\n{a}\n\n{b}\n", "a", "b"],
  ["L@H5\n{a}\n\n", "a", ""],
])("a comment above a game belongs to that game: %j", (between, ofMove, ofSecondGame) => {
  expect(commentsIn(`{Round 1}\n${DUEL}${between}${DUEL}`)).toEqual([["Round 1", ofMove], [ofSecondGame]]);
});

test("a game without moves keeps its printed comment, and leaves the next game its headers", () => {
  const printed = printRecord(parsed(`${DUEL}{Not begun.}`));
  expect(commentsIn(`${printed}${printed}\n{Round 3}\n${DUEL}`)).toEqual([
    ["Not begun."],
    ["Not begun."],
    ["Round 3"],
  ]);
  const games = parseRecords(`${DUEL}[FirstCapture "yes"]\n${DUEL}`).value;
  expect(games.map(({ options }) => options.firstCapture)).toEqual([false, true]);
});

test("a brace that is lost from a printed record is noticed, though a comment may hold the same text", () => {
  const printed = printRecord(parsed(`${OPENED} {quiet} 3@1,0/5=4 {a reply}`));
  expect(errorIn(printed.replace("}", ""))).toContain("Line 10: This comment is never closed");
  const record = parsed(OPENED);
  const study = {
    ...record,
    tree: record.tree.with(1, { ...record.tree[1], comment: "quiet\n2. 3@1,0/5=4 {a reply" }),
  };
  expect(shapeOf(parsed(printRecord(study)))).toEqual(shapeOf(study));
});
