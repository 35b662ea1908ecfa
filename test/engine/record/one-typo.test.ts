// A record is built here from parts whose meaning is known, so no parser decides what a typo may change.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseRecords } from "../../../engine/record/parse.ts";
import { printRecord } from "../../../engine/record/print.ts";
import { picker, TestGame } from "../../support/random-games.ts";
import { duelTable, recordAt, shapeOf } from "../../support/records.ts";

const RUNS = 2000;

const SIDE = "(?:Red|Blue|Yellow|Green)";
const MOVE = /^[-\d@,/=+*HTLxa-f ]+$|^end$/i;

/**
 * A part is `{ before, value, after }`. `plain` writes its value in the plainest form, and is absent for what
 * means nothing to the game: titles, comments, move numbers and spaces. `valid` says which values it may have.
 */
const decoration = (text) => ({ before: text, value: "", after: "" });

function header(name, value, pick) {
  const [open, close] = pick([
    [' "', '"'],
    [' "', '"'],
    [" ", ""],
    [" “", "”"],
    [":", ""],
  ]);
  const isName = new RegExp(`^${SIDE}$`).test(name);
  return {
    before: `[${name}${open}`,
    value: open === ":" ? ` ${value}` : value,
    after: `${close}]`,
    valid: isName ? /^[^"\n]*$/ : /^[-\w ,;:]+$/,
    plain: (text) => `[${name} "${text.replaceAll("\\", "\\\\")}"]`,
  };
}

const act = (value, valid) => ({ before: "", value, after: "", valid, plain: (text) => text });

const GAMES = [
  new TestGame().play(5),
  new TestGame({ players: 3, seed: 2 }).play(4),
  duelTable({ seed: 3 }, 9),
  duelTable({ players: 3, seed: 4, options: { firstCapture: true } }, 7),
  duelTable({ seed: 5, options: { board: "grand", firstCapture: true } }, 0),
].map((table) => {
  const record = { ...recordAt(table), proof: undefined, tags: [] };
  const alternativeTo = ({ position }) => {
    const move = record.rules.legalMoves(position).at(-1);
    const [chance] = record.rules.outcomes(position, move);
    return record.rules.formatMove(move) + (chance === undefined ? "" : `=${chance}`);
  };
  const [headers, moves] = printRecord(record).split("\n\n");
  return {
    headers: [...headers.matchAll(/\[(\w+) "(.*)"\]/g)].map(([, name, value]) => [name, value]).slice(1),
    moves: moves.split(/\s*\d+\. |\n/).filter(Boolean),
    alternatives: record.tree.map(alternativeTo),
  };
});

function gameParts(pick) {
  const { headers, moves, alternatives } = pick(GAMES);
  const isNumbered = pick([true, true, false]);
  const number = (index) => decoration(isNumbered ? `${index + 1}. ` : "");
  const comment = (index) =>
    decoration(
      pick(["", "", " {A quiet move.}", ` {Or ${alternatives[index]} here.}`, " {Two\nlines.}", " ; quiet"]),
    );
  const variation = (index) => [
    { ...act("(", /^$/), before: "  " },
    number(index),
    act(alternatives[index], MOVE),
    decoration(pick(["", " {Also good.}"])),
    act(")", /^$/),
    decoration("\n"),
  ];
  // A game without moves ends at the next Game header, so only the first header of others may be another.
  const first = moves.length > 0 ? pick([0, 0, headers.length - 1]) : 0;
  return [
    ...[headers[first], ...headers.toSpliced(first, 1)].flatMap(([name, value]) => [
      header(name, value, pick),
      decoration("\n"),
    ]),
    decoration("\n"),
    ...moves.flatMap((move, index) => [
      number(index),
      act(move, MOVE),
      comment(index),
      decoration("\n"),
      ...(pick([true, false, false, false]) ? variation(index) : []),
    ]),
    ...(pick([true, false]) ? [act(pick(["Blue resigns", "Red times out", "draw agreed"]), /^$/)] : []),
    { ...decoration("\n\n"), plain: () => "" },
  ];
}

function fileParts(pick) {
  const above = () => decoration(pick(["", "{Round 2}\n", "; Round 2\n"]));
  const title = decoration(pick(["", "Club night\n", "Club night\n\n"]));
  return [title, above(), ...gameParts(pick), ...(pick([true, false]) ? [above(), ...gameParts(pick)] : [])];
}

const typed = ({ before, value, after }) => before + value + after;
const plainly = (parts) => parts.flatMap(({ plain, value }) => plain?.(value) ?? []).join("\n");

/** All that a text says about its games' play, or `undefined` if it is refused. */
function gamesIn(text) {
  return parseRecords(text).value?.map((record) => {
    const { steps, tags: _, ...rest } = shapeOf(record);
    return JSON.stringify([rest, steps.map(({ path, act: key, isPlayed }) => [path, key, isPlayed])]);
  });
}

const KEYS = [...'{}[]()";:\\ \n.,-1a'];
const TYPOS = [
  (text, at) => text.slice(0, at) + text.slice(at + 1),
  (text, at) => text.slice(0, at + 1) + text.slice(at),
  (text, at, key) => text.slice(0, at) + key + text.slice(at),
  (text, at, key) => text.slice(0, at) + key + text.slice(at + 1),
  (text, at) => text.slice(0, at) + text.charAt(at + 1) + text.charAt(at) + text.slice(at + 2),
];

function withTypo(parts, pick) {
  const texts = parts.map(typed);
  const index = pick(texts.flatMap((text, at) => (text ? [at] : [])));
  const text = texts[index];
  const at = pick([0, text.length - 1, pick([...text].map((_, n) => n))]);
  return texts.with(index, pick(TYPOS)(text, at, pick(KEYS))).join("");
}

/**
 * The parts of each record that a text may validly mean. Either one part keeps its form and has another valid
 * value, or a `;` comment now mentions the next move: a word of its own, with no number and nothing after it.
 */
function validEdits(parts, text) {
  const texts = parts.map(typed);
  return parts.flatMap((part, index) => {
    const before = texts.slice(0, index).join("") + part.before;
    const after = part.after + texts.slice(index + 1).join("");
    // A digit in place of the space after a move lengthens the move.
    const rest = text.endsWith(after) ? after : after.replace(/^\s/, "");
    const value = text.slice(before.length, text.length - rest.length);
    if (before + value + rest === text && part.valid?.test(value))
      return [parts.with(index, { ...part, value })];
    const isMention =
      part.valid === MOVE &&
      before.endsWith("; quiet\n") &&
      text.startsWith(before.slice(0, -1)) &&
      /^[^a-z\n]\S+( ; quiet)?\n/.test(text.slice(before.length - 1));
    return isMention ? [parts.toSpliced(index, 1)] : [];
  });
}

test("one typo gives the same games, or an error with its line, or is itself a valid edit", () => {
  const counts = { same: 0, refused: 0, edited: 0 };
  const misread = [];
  for (const seed of fc.sample(fc.noBias(fc.nat()), { seed: 7, numRuns: Math.ceil(RUNS / 20) })) {
    const pick = picker(seed);
    const parts = fileParts(pick);
    const meant = gamesIn(plainly(parts));
    expect(meant, plainly(parts)).toBeDefined();
    expect(gamesIn(parts.map(typed).join("")), parts.map(typed).join("")).toEqual(meant);
    for (let made = 0; made < 20; made++) {
      const text = withTypo(parts, pick);
      const read = gamesIn(text);
      const { line } = read ? {} : parseRecords(text).error;
      if (line >= 1 && line <= text.split("\n").length) counts.refused += 1;
      else if (String(read) === String(meant)) counts.same += 1;
      else if (
        read &&
        validEdits(parts, text).some((edit) => String(gamesIn(plainly(edit))) === String(read))
      )
        counts.edited += 1;
      else misread.push(text);
    }
  }
  expect(misread).toEqual([]);
  expect(Math.min(...Object.values(counts))).toBeGreaterThan(RUNS / 200);
});
