import { expect, test } from "vitest";
import { definitionOf } from "../../../engine/definitions.ts";
import { reasonFor } from "../../../engine/review/reasons.ts";
import { exerciseOf } from "../../../engine/tactics/tactic.ts";
import { tantrix } from "../../../engine/tantrix/rules.ts";
import { bestChain } from "../../../engine/tantrix/scoring.ts";
import { duel } from "../../support/duels.ts";
import { TACTICS, wrongMoveOf } from "../../support/tactics.ts";
import { expectLegalLine } from "./invariants.ts";

function reasonIn(position, played, better) {
  const { explainer } = definitionOf(position.game).analyst({ effort: 0.3, moves: 1 });
  return reasonFor(explainer, { position, played, better }, 1);
}

test("a missed attack on a leader is the mover's reason, with the rolls that would have won", () => {
  const position = duel(["H5 H10 T19 T24 T25", "H10 H1"], { mana: { H5: 3, H1: 0 } });
  const { explainer } = definitionOf("hextri").analyst({ effort: 1, moves: 1 });
  const onlyThisTurn = { ...explainer, plan: () => ({ nodes: 100, horizons: [1] }) };
  expect(reasonFor(onlyThisTurn, { position, played: "+H5", better: "H10xb3/H5" }, 1)).toMatchObject({
    theme: "attack",
    seat: 0,
    figures: [1, 4],
    line: [{ move: "H10xb3/H5" }],
  });
});

test("two moves that lead to the same play have no reason", () => {
  expect(reasonIn(duel(["H5 H5", "H15 H15"]), "+H5", "+H5")).toBeUndefined();
});

test("a loop that is said to close is on the board at the end of its line, with those points", () => {
  const closings = TACTICS.tantrix
    .filter(({ themes }) => themes.join() === "loop,endgame")
    .slice(0, 4)
    .map((tactic) => {
      const { position } = exerciseOf(tantrix, tactic);
      return { position, reason: reasonIn(position, wrongMoveOf("tantrix", tactic), tactic.solution[0]) };
    })
    .filter(({ reason }) => reason?.theme === "loop");
  expect(closings.length).toBeGreaterThan(0);
  for (const { position, reason } of closings) {
    const { board, colours } = expectLegalLine(position, reason.line);
    const { loop, points } = bestChain(board, colours[reason.seat]);
    expect([loop, reason.figures]).toEqual([true, [points, 0]]);
  }
});

test("what one opponent does to another is no reason for the mover's loss", () => {
  const position = duel(["H5 H5", "H15 H15", "H1 H1"]);
  const reasonIfSeat1Pins = (victim) => {
    const motifs = (_line, _other, seat) =>
      seat === 1 ? [{ theme: "pin", figures: [victim], victim, importance: 1 }] : [];
    return reasonFor(
      { plan: () => ({ nodes: 1, horizons: [1] }), motifs },
      { position, played: "+H5", better: "+H5" },
      1,
    );
  };
  expect([0, 2].map((victim) => reasonIfSeat1Pins(victim)?.theme)).toEqual(["pin", undefined]);
});
