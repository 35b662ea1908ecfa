import { expect, test } from "vitest";
import { range } from "../../../engine/lists.ts";
import { LIMITS } from "../../../engine/protocol/limits.ts";
import { tokenizeFile } from "../../../engine/record/large-file.ts";
import { parseRecords } from "../../../engine/record/parse.ts";
import { printRecord } from "../../../engine/record/print.ts";
import { tagValue } from "../../../engine/record/record.ts";
import { hexroom } from "../../support/command.ts";
import { TestGame } from "../../support/random-games.ts";
import { recordAt } from "../../support/records.ts";

const GAMES = 30;

/** A long header makes a few games into a large file. */
const gameText = (number, moves = 2) =>
  printRecord({
    ...recordAt(new TestGame({ seed: number }).play(moves)),
    tags: [
      ["Round", String(number)],
      ["Note", "x".repeat(40_000)],
    ],
  });
const TEXTS = range(GAMES).map((number) => gameText(number, number % 3));
const FILE = TEXTS.join("\n");

test.each([
  ["as it was saved", FILE],
  ["with Windows line ends", FILE.replaceAll("\n", "\r\n")],
  ["with old Mac line ends", FILE.replaceAll("\n", "\r")],
  ["of files that were put together", TEXTS.map((text) => `\ufeff${text}`).join("")],
  ["under a title", `Winter Cup\n\n${FILE}`],
])("a file that is larger than a record opens %s", (_, text) => {
  expect(text.length).toBeGreaterThan(LIMITS.recordBytes);
  const { value, error } = parseRecords(text);
  expect(error).toBeUndefined();
  expect(value.map((record) => Number(tagValue(record, "Round")))).toEqual(range(GAMES));
});

test("an error names its line in the whole file", () => {
  const line = FILE.split("\n").indexOf('[Round "29"]') + 1;
  for (const lineEnd of ["\n", "\r\n"]) {
    const broken = FILE.replace('[Round "29"]', '[Round "29"').replaceAll("\n", lineEnd);
    expect(tokenizeFile(broken).error.line).toBe(line);
  }
});

test("each of its games still has a record's limit", () => {
  expect(tokenizeFile(`${FILE}{${"x".repeat(LIMITS.recordBytes)}}`).error.code).toBe("too-large");
});

test("the command line verifies it, and says which game was altered", () => {
  const altered = printRecord(recordAt(new TestGame().play())).replace(
    /Secret "\w+/,
    `Secret "${"0".repeat(64)}`,
  );
  const { status, stdout, stderr } = hexroom(["verify", "-"], `${FILE}\n${altered}`);
  expect([status, stdout.trim().split("\n").length]).toEqual([1, GAMES + 1]);
  expect(stderr).toContain(`Game ${GAMES + 1}: The secret's SHA-256 is not the commitment.`);
});
