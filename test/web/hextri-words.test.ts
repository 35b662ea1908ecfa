import { expect, test } from "vitest";
import { hextri } from "../../engine/hextri/rules.ts";
import { narrate } from "../../web/games/hextri/narration.ts";
import { explainEnd } from "../../web/games/hextri/endings.ts";
import { after, duel, withSides } from "../support/duels.ts";

function told(before, text) {
  const [move, roll] = text.split("=");
  return narrate({ before, event: { move, chance: roll && Number(roll) } });
}

const front = duel(["H1 H10 T19 T24", "H10 H10 H10"], { mana: { H1: 3 } });
const leaders = duel(["H10 H1", "H10"], { mana: { H1: 3 } });

test.each([
  [front, "H10xb3/H1=1", "Red attacks on H10 with 3 mana: 5 against 2 + a roll of 1. Blue loses a piece."],
  [front, "H10xb3/H1=3", "Red attacks on H10 with 3 mana: 5 against 2 + a roll of 3. Blue holds."],
  [
    front,
    "H10xb1/H1=0",
    "Red attacks on H10 with 1 mana: 3 against 2 + a roll of 0. On a 0 both fall. Blue loses a piece. Red loses a piece.",
  ],
  [
    leaders,
    "LH10xb2/H1=1",
    "Red's leader attacks on H10 with 2 mana: 3 against 1 + a roll of 1. Blue's leader falls, and Red gains a duel point.",
  ],
  [front, "+H1", "Red produces 1 mana on H1."],
  [{ ...front, colours: ["O", "P"] }, "@T1/H1", "Orange enters a piece on T1."],
  [
    duel(["T5", "T1"]),
    "LT5-H1",
    "Red's leader steps from T5 to H1. Blue's leader is encircled and falls, and Red gains a duel point.",
  ],
  [duel(["H1 H10", "H10"]), "+H1", "Red produces 1 mana on H1. Blue has no action and is skipped."],
  [
    after(withSides(duel(["H1", "H19"], { mana: { H1: 9 } }), [{ reserve: 0 }]), "*H1"),
    "LH1-T9",
    "Red's leader steps from H1 to T9. The crystal turn is over.",
  ],
])("a move is told in plain words (%#)", (before, move, words) => {
  expect(told(before, move)).toBe(words);
});

const three = duel(["T5", "T1", "H19"]);

test.each([
  [after(duel(["T5", "T1"]), "LT5-H1"), "Blue's leader has fallen."],
  [after(leaders, "LH10xb1/H1=0"), "Level on duel points: the leader that stayed longer wins."],
  [after({ ...three, firstCapture: true }, "LT5-H1"), "The first duel point decides."],
  [
    after(withSides(duel(["T5", "T1", "H19", ""], { fallen: [3] }), [{ points: 1 }]), "LT5-H1"),
    "Nobody can catch up on duel points.",
  ],
  [
    after(duel(["T19", "H10"]), "LT19-H10"),
    "Nobody has an action left. Red brought that about, and loses a tie.",
  ],
  [after(duel(["H1", "H19"], { quiet: 99 }), "+H1"), "100 moves passed without a piece entering or falling."],
  [hextri.leave(front, 0), undefined],
  [hextri.leave(duel(["H10", "H10", "H19"], { toMove: 2 }), 2), undefined],
])("the end of a game is explained (%#)", (end, words) => {
  expect([end.toMove, explainEnd(end)]).toEqual([null, words]);
});
