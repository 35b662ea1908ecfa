import { expect, test } from "vitest";
import { roundRobin } from "../../engine/championship/decide.ts";
import { standingsOf } from "../../engine/championship/standings.ts";
import { range } from "../../engine/lists.ts";

test.each([2, 3, 4, 7, 20])(
  "among %i, everyone meets everyone once, and nobody plays twice in a round",
  (count) => {
    const pairings = roundRobin(range(count).map(String));
    const distinct = (list) => new Set(list).size;
    expect([pairings.length, distinct(pairings.map(({ players }) => String(players.toSorted())))]).toEqual(
      Array(2).fill((count * (count - 1)) / 2),
    );
    expect(
      distinct(pairings.flatMap(({ round, players }) => players.map((player) => `${round} ${player}`))),
    ).toBe(2 * pairings.length);
  },
);

test("a table is ranked by points, then by wins, and tied players share a place", () => {
  const game = (players, points, winners) => ({ players: [...players], result: { points, winners } });
  const fixtures = [
    game("ab", [13.3, 6.7], [0]),
    game("ac", [6.7, 13.3], [1]),
    game("de", [10, 10], [0, 1]),
    game("df", [10, 10], [0, 1]),
    { players: ["b", "c"] },
  ];
  const rows = standingsOf({ entrants: [..."fedcba"], fixtures });
  expect(rows.map(({ place, player, points }) => `${place} ${player} ${points}`)).toEqual([
    "1 a 20",
    "2 d 20",
    "3 c 13.3",
    "4 f 10",
    "4 e 10",
    "6 b 6.7",
  ]);
});
