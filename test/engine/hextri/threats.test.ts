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
  [
    "a pinned piece that another can free",
    ["H10 H5", "H19 H5 T9 T24 T25 T30 T31 T36"],
    { H19: 9 },
    "encircle",
  ],
  [
    "a gap held by a third side that can be felled",
    ["H10", "H19 H5 H3 T24 T25 T30 T31 T36", "H3 T19"],
    { H19: 9 },
    "encircle",
  ],
  [
    "a gap that takes support to clear",
    ["T24 T30", "H15 H9 T9 T23 H10", "H10 H5 H14"],
    { H15: 9 },
    "encircle",
  ],
  [
    "a last guard whose fall leaves the HEX to a third side",
    ["T1 H1", "H18 H1", "H19 H1"],
    { H18: 1 },
    "uncover",
  ],
  ["a blocker that can remove itself", ["T19", "H19 H5", "H1 H5 H5 H6 H10"], { H19: 1 }, "uncover"],
])("%s", (_, sides, mana, kind) => {
  expect(threatsTo(duel(sides, { mana }), 0).find(({ by }) => by === 1)?.kind).toBe(kind);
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

test("without a crystal, the warnings are exactly what trying every move and roll finds", () => {
  const positions = [3, 4, 5, 6, 3, 4, 5, 6, 6, 6]
    .flatMap((players, seed) => randomDuel(`exact ${seed}`, players, { board: FLOWER }))
    .map(({ before }) => before)
    .filter(({ crystal, mana }) => !crystal && Math.max(0, ...Object.values(mana)) < 9);
  let warnings = 0;
  for (const position of positions) {
    const victims = hextri.legalMoves(position).flatMap((move) => {
      const isAttack = move.type === "attack";
      const falls = (isAttack ? [0, 1, 2, 3] : [undefined]).flatMap(
        (roll) => resolve(position, move, roll).falls,
      );
      const attacked = isAttack && !position.sides[move.target].pieces.includes(move.on) ? [move.target] : [];
      return falls
        .filter(({ cause }) => cause === "encircled")
        .map(({ seat }) => seat)
        .concat(attacked);
    });
    const opponents = hextri.seatsInPlay(position).filter((seat) => seat !== position.toMove);
    const warned = opponents.filter((seat) =>
      threatsTo(position, seat).some(({ by }) => by === position.toMove),
    );
    expect(warned).toEqual(opponents.filter((seat) => victims.includes(seat)));
    warnings += warned.length;
  }
  expect(warnings).toBeGreaterThan(20);
});
