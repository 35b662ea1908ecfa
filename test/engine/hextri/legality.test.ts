import { expect, test } from "vitest";
import { RULE_CODES } from "../../../engine/hextri/legality.ts";
import { hextri } from "../../../engine/hextri/rules.ts";
import { after, duel, FLOWER, withSides } from "../../support/duels.ts";

const fresh = duel(["", ""], { opening: null });
const playing = duel(["H9 H9 H10 T18 H1", "H19 H10 T30 H14"], { mana: { H9: 10, H1: 1, H10: 5, H2: 4 } });
const crystal = after(playing, "*H9");
const spent = { ...crystal, crystal: { from: "H9", left: 2, acted: ["H9"], leaderActed: true } };
const flower = { ...fresh, board: FLOWER.with(0, { ...FLOWER[0], value: 1 }) };
const walledIn = withSides(duel(["H10", "H1 T19 T24 T25", "H3 T30 T31 T36"], { mana: { H10: 9 } }), [
  { reserve: 0 },
]);

const REFUSALS = [
  ["no-such-field", playing, "+H20", "H20"],
  ["no-such-field", playing, "H9-T24/T99", "T99"],
  ["open-first", fresh, "@T1/H1"],
  ["already-opened", playing, "L@H5"],
  ["not-an-opening", fresh, "L@H10", "H10"],
  ["not-an-opening", fresh, "L@T19", "T19"],
  ["other-opening", after(fresh, "L@H5"), "L@H1", "H1"],
  ["no-room-for-opening", flower, "L@H1", "H1"],
  ["field-taken", after(fresh, "L@H5"), "L@H5", "H5"],
  ["rim-closed", after(fresh, "L@T1"), "L@T4", "T1"],
  ["not-a-hex", playing, "+T18", "T18"],
  ["not-a-hex", playing, "T18xb1/H9", "T18"],
  ["not-your-field", playing, "+H2", "H2"],
  ["hex-blocked", playing, "+H10", "H10"],
  ["no-piece-there", playing, "H2-T2/H9", "H2"],
  ["leader-not-there", playing, "LH1-T1", "H1"],
  ["already-acted", spent, "H9-T24", "H9"],
  ["already-acted", spent, "LH9-T24", "H9"],
  ["pinned", playing, "H10-T19/H9", "H10"],
  ["pinned", duel(["T19", "H10"], { mana: { T19: 1 } }), "LT19-H10-T24/T19", "H10"],
  ["not-a-neighbour", playing, "H9-H10/H9", "H10"],
  ["tri-occupied", playing, "H9-T30/H9", "T30"],
  ["tri-occupied", playing, "LH9-T18-H5/H9", "T18"],
  ["tri-occupied", duel(["H9", "T1"]), "@T1/H9", "T1"],
  ["back-to-start", playing, "LH9-T24-H9/H9", "H9"],
  ["reserve-empty", walledIn, "@T1/H10"],
  ["not-a-rim-tri", playing, "@T19/H9", "T19"],
  ["own-side", playing, "H10xa1/H9"],
  ["no-defender", playing, "H9xb1/H9", "H9"],
  ["no-defender", playing, "H10xf1/H9", "H10"],
  ["stake-out-of-range", playing, "H10xb4/H9"],
  ["stake-out-of-range", playing, "H10xb0"],
  ["no-crystal", playing, "*H1", "H1"],
  ["nothing-could-follow", walledIn, "*H10"],
  ["not-in-crystal-turn", crystal, "+H9"],
  ["no-crystal-turn", playing, "end"],
  ["act-first", crystal, "end"],
  ["payer-missing", playing, "H9-T24"],
  ["nothing-to-pay", playing, "LH9-T24/H9", "H9"],
  ["crystal-pays", crystal, "H9-T24/H1", "H1"],
  ["payer-not-peaceful", playing, "H9-T24/H10", "H10"],
  ["payer-not-peaceful", playing, "H9-T24/H2", "H2"],
  ["not-enough-mana", playing, "H10xb2/H1", "H1"],
  ["not-enough-mana", spent, "H10xb3"],
].map(([code, position, move, field]) => ({ code, position, move, field }));

test.each(REFUSALS)("$move is refused as $code", ({ code, position, move, field }) => {
  const broken = hextri.check(position, hextri.parseMove(move));
  expect([broken.code, broken.field]).toEqual([code, field]);
  expect(broken.message).not.toContain("undefined");
});

test("every rule has its refusal above", () => {
  expect(new Set(REFUSALS.map(({ code }) => code))).toEqual(new Set(RULE_CODES));
});

test.each([
  "",
  "H5",
  "+h5",
  "+H05",
  "+H0",
  " +H5",
  "+H5\n",
  "H5-T19-H10/H5",
  "H10xg1/H5",
  "H10xb3/H5=2",
  "@T1/",
])("%j is not notation", (text) => expect(hextri.parseMove(text)).toBeUndefined());
