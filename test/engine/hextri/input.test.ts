import { expect, test } from "vitest";
import { boardOf, fieldInfo } from "../../../engine/hextri/board.ts";
import { PRESETS } from "../../../engine/hextri/layouts.ts";
import { hextri } from "../../../engine/hextri/rules.ts";
import { range } from "../../../engine/lists.ts";
import { duel, FLOWER, withSides } from "../../support/duels.ts";

const hexes = (...cells) => cells.map(([q, r]) => ({ q, r, value: 1 }));
const row = (length) => hexes(...range(length).map((q) => [q, 0]));
/** Two of its seven HEXes have no rim TRI. */
const KITE = hexes([0, 0], [1, 0], [2, 0], [3, 0], [4, 0], [1, 1], [2, -1]);

test("fields are named in reading order, however the HEXes are listed", () => {
  const board = boardOf(PRESETS.classic.hexes.toReversed());
  expect([board.hexes.length, board.tris.length, board.rim.length]).toEqual([19, 54, 18]);
  expect(fieldInfo(board, "H1")).toEqual({
    cells: [{ q: 0, r: -2, value: 1 }],
    value: 1,
    next: ["T1", "T4", "T5", "T8", "T9", "T13"],
  });
  expect(fieldInfo(board, "T19").next).toEqual(["H5", "H6", "H10"]);
});

test("without options, the board is the smallest preset that has room", () => {
  expect(hextri.readOptions(undefined, 4).value).toEqual({ board: "classic", firstCapture: false });
  expect(hextri.readOptions({ firstCapture: true }, 5).value).toEqual({ board: "grand", firstCapture: true });
});

test.each([
  [FLOWER, 6],
  [row(61), 6],
  [KITE, 5],
])("a drawn board is kept as it is given (%#)", (board, players) => {
  expect(hextri.readOptions({ board }, players).value.board).toEqual(board);
});

test.each([
  [{ board: "classic" }, 5, "options.board: this board has room for 4 players, not 5"],
  [{ board: KITE }, 6, "room for 5 players, not 6"],
  [{ board: "huge" }, 2, 'expected "classic", "grand" or a list of HEXes'],
  [{ board: "constructor" }, 2, "or a list of HEXes"],
  [{ board: row(6) }, 2, "expected 7 to 61 HEXes, got 6"],
  [{ board: row(62) }, 2, "got 62"],
  [{ board: [...row(7), ...hexes([3, 0])] }, 2, "two HEXes lie on 3,0"],
  [{ board: [...hexes([9, 9]), ...row(7)] }, 2, "the HEX on 9,9 is not connected"],
  [{ board: [...row(7), { q: 7, r: 0, value: 5 }] }, 2, "options.board.7.value"],
  [{ board: [...row(7), { q: 6.5, r: 0, value: 1 }] }, 2, "options.board.7.q"],
  [{ firstCapture: "yes" }, 2, "options.firstCapture"],
  [{ firstcapture: true }, 2, "firstcapture"],
])("wrong options are refused with a message that names the problem (%#)", (options, players, named) => {
  expect(hextri.readOptions(options, players).error).toEqual({
    code: "bad-request",
    message: expect.stringContaining(named),
  });
});

const base = duel(["H5 H5", "H15 H15"]);
const crystal = { from: "H5", left: 8, acted: [], leaderActed: false };

test.each([
  [{ ...base, toMove: 2 }, "no seat 2"],
  [{ ...base, mana: { H20: 1 } }, 'no field "H20"'],
  [{ ...base, mana: { H1: -1 } }, "position.mana.H1"],
  [{ ...base, board: "huge" }, "position.board"],
  [{ ...base, colours: ["R", "R"] }, "two seats have the colour R"],
  [{ ...base, colours: ["R"] }, "1 colours but 2 sides"],
  [{ ...base, opening: null }, "opening is null"],
  [{ ...base, fallen: [1] }, "seat 1 has fallen but still has pieces"],
  [{ ...base, fallen: [1, 1] }, "seat 1 has fallen twice"],
  [{ ...base, left: [1] }, "not among the fallen"],
  [{ ...base, stalled: 1 }, "although the game is over"],
  [duel(["H5", ""], { fallen: [1] }), "although the game is over"],
  [duel(["", "H1", "H2"], { fallen: [0] }), "seat 0 is to move but has fallen"],
  [duel(["T1", "H2 T1"]), "two pieces stand on T1"],
  [duel(["H1", "H1"]), "has no legal action"],
  [withSides(base, [{ reserve: 8 }]), "more than 8 ordinary pieces"],
  [withSides(base, [{ leader: null }]), "seat 0 has not opened"],
  [{ ...base, crystal, toMove: null }, "a crystal turn goes on"],
  [{ ...base, crystal: { ...crystal, from: "T1" } }, "no HEX"],
  [{ ...base, crystal: { ...crystal, acted: ["H5", "H5"] } }, "more pieces have acted on H5"],
])("an inconsistent position is refused with a message that names the problem (%#)", (position, named) => {
  expect(hextri.readPosition(position).error).toEqual({
    code: "bad-request",
    message: expect.stringContaining(named),
  });
});

test("a position's lists are put in order, and fields without mana are dropped", () => {
  const untidy = {
    ...withSides(base, [{ pieces: ["T2", "H10", "H9"], reserve: 0 }]),
    mana: { H1: 0, H2: 1 },
  };
  const { sides, mana } = hextri.readPosition(untidy).value;
  expect([sides[0].pieces, mana]).toEqual([["H9", "H10", "T2"], { H2: 1 }]);
});
