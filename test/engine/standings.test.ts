import { describe, expect, test } from "vitest";
import { roundRobin } from "../../engine/championship/decide.ts";
import { standingsOf } from "../../engine/championship/standings.ts";
import { range } from "../../engine/lists.ts";
import { NEWCOMER, ratingOf, skillsAfter } from "../../engine/ratings/skill.ts";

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

describe("ratings", () => {
  const after = (places, before = places.flat().map(() => NEWCOMER)) =>
    skillsAfter(before, { places }).map((skill) => ratingOf(skill).rating);

  test("start at 1500, and move by the same for either seat", () => {
    expect([after([[0], [1]]), after([[1], [0]]), after([[0, 1]])]).toEqual([
      [1605, 1395],
      [1395, 1605],
      [1500, 1500],
    ]);
  });

  test("follow the places of any number of players, and change equally for tied players", () => {
    const [last, level, first, same, third] = after([[2], [1, 3], [4], [0]]);
    expect([first > level, level === same, level > third, third > last]).toEqual([true, true, true, true]);
  });

  test("gain more from beating a stronger player, and are provisional for four games", () => {
    expect(after([[0], [1]], [NEWCOMER, { ...NEWCOMER, mu: 35 }])[0]).toBeGreaterThan(1605);
    expect([4, 5].map((games) => ratingOf({ ...NEWCOMER, games }).provisional)).toEqual([true, false]);
  });
});
