import { expect, test } from "vitest";
import { hextri } from "../../../engine/hextri/rules.ts";
import { threatsTo } from "../../../engine/hextri/threats.ts";
import { resolve } from "../../../engine/hextri/turn.ts";
import { duel, FLOWER, randomDuel } from "../../support/duels.ts";

test.each([
  ["a lone leader beside an enemy with mana", ["H10", "H1 H10"], { H1: 1 }, "attack"],
  ["the same without mana", ["H10", "H1 H10"], { H10: 5 }, undefined],
  ["an escorted leader", ["H10 H10", "H1 H10 H10"], { H1: 8 }, undefined],
  ["an escorted leader, outnumbered, against a crystal", ["H10 H10", "H1 H10 H10"], { H1: 9 }, "attack"],
  ["an enemy that has yet to step in, even with a crystal", ["H10", "H1 T19"], { H1: 9 }, undefined],
  ["a rim leader whose HEX a leader can reach for nothing", ["T1", "T5"], {}, "encircle"],
  ["a rim leader whose HEX is two steps away, without mana", ["T1", "H2"], {}, undefined],
  ["a rim leader whose HEX is two steps away, with mana", ["T1", "H2"], { H2: 1 }, "encircle"],
  ["a rim leader whose last guard can be removed", ["T1 H1", "H19 H1"], { H19: 2 }, "encircle"],
  ["five TRIs held and the sixth in reach", ["H10", "H14 T19 T24 T25 T30 T31"], {}, "encircle"],
  ["three TRIs open, against one action", ["H10", "H14 H5 H6 T30 T31 T19"], { H5: 8 }, undefined],
  ["three TRIs open, against a crystal", ["H10", "H14 H5 H6 T30 T31 T19"], { H5: 9 }, "encircle"],
  ["a TRI that a piece of one's own holds", ["H10 T24", "H14 H5 H6 T30 T31 T19"], { H5: 9 }, undefined],
])("%s", (_, sides, mana, kind) => {
  expect(threatsTo(duel(sides, { mana }), 0)).toEqual(kind ? [{ by: 1, kind }] : []);
});

test("in random games, no leader is attacked or encircled by an opponent's turn without a warning", () => {
  const strikes = [2, 3, 4, 5, 6].flatMap((players) =>
    [FLOWER, "grand"].flatMap((board) => {
      let turnStart;
      return randomDuel(`threats ${players}`, players, { board }).flatMap(({ before, move, roll }) => {
        if (!before.crystal) turnStart = before;
        const attacked = move.type === "attack" && !before.sides[move.target].pieces.includes(move.on);
        const encircled = resolve(before, move, roll).falls.filter(({ cause }) => cause === "encircled");
        return [...(attacked ? [move.target] : []), ...encircled.map(({ seat }) => seat)]
          .filter((victim) => victim !== before.toMove)
          .map((victim) => ({
            move: hextri.formatMove(move),
            warned: threatsTo(turnStart, victim).some(({ by }) => by === before.toMove),
          }));
      });
    }),
  );
  expect(strikes.length).toBeGreaterThan(20);
  expect(strikes.filter(({ warned }) => !warned)).toEqual([]);
});
