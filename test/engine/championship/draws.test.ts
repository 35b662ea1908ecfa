import { describe, expect, test } from "vitest";
import { drawBracket } from "../../../engine/championship/formats/bracket-draw.ts";
import { drawGroups, roundRobin } from "../../../engine/championship/formats/round-robin.ts";
import { capacityOf, groupSizes, knockoutRounds, planOf } from "../../../engine/championship/phases.ts";
import { range, sum } from "../../../engine/lists.ts";
import { FoldedChampionship, numberOf, playersUpTo } from "../../support/folded-championship.ts";
import { picker } from "../../support/random-games.ts";

const distinct = (list) => new Set(list).size;

test.each([2, 3, 4, 7, 20])(
  "among %i, everyone meets everyone once, and nobody plays twice in a round",
  (count) => {
    const pairings = roundRobin(playersUpTo(count));
    expect([pairings.length, distinct(pairings.map(({ players }) => String(players.toSorted())))]).toEqual(
      Array(2).fill((count * (count - 1)) / 2),
    );
    expect(
      distinct(pairings.flatMap(({ round, players }) => players.map((player) => `${round} ${player}`))),
    ).toBe(2 * pairings.length);
  },
);

test("groups are as few and as equal as their size allows, and each has one player of every band of seeds", () => {
  for (const players of range(255).map((index) => index + 2)) {
    for (const groupSize of [2, 3, 5, 8, 20]) {
      const sizes = groupSizes({ format: "round-robin", groupSize }, players);
      const groups = drawGroups(playersUpTo(players), sizes.length);
      const bands = groups.map((group) =>
        group.map((player) => Math.floor((numberOf(player) - 1) / groups.length)),
      );
      expect({
        count: groups.length,
        sizes: groups.map(({ length }) => length).toSorted((a, b) => b - a),
        areEqual: sizes[0] - sizes.at(-1) <= 1 && sizes[0] <= groupSize && sum(sizes) === players,
        areSpread: bands.every((own) => own.every((band, index) => band === index)),
      }).toEqual({ count: Math.ceil(players / groupSize), sizes, areEqual: true, areSpread: true });
    }
  }
});

test("the seeds of full groups add up to the same", () => {
  const totals = drawGroups(playersUpTo(200), 25).map((group) => sum(group.map(numberOf)));
  expect(distinct(totals)).toBe(1);
});

describe("a knockout's draw", () => {
  /** The round in which two players would meet. */
  function meetingRound(bracket, a, b) {
    const [x, y] = [a, b].map((player) => bracket.findIndex((slot) => slot.includes(player)));
    return 33 - Math.clz32(x ^ y);
  }

  const earliestMeeting = (bracket, players) =>
    Math.min(
      ...players.flatMap((a, index) => players.slice(index + 1).map((b) => meetingRound(bracket, a, b))),
    );

  function expectSeeded(bracket, seeds) {
    const rounds = knockoutRounds(seeds.length);
    expect(bracket.flat().toSorted()).toEqual(seeds.toSorted());
    expect([bracket.length, bracket.every(({ length }) => length === 1 || length === 2)]).toEqual([
      2 ** (rounds - 1),
      true,
    ]);
    const byes = bracket.flatMap((slot) => (slot.length === 1 ? slot : []));
    expect(byes.toSorted()).toEqual(seeds.slice(0, 2 ** rounds - seeds.length).toSorted());
    // The best 2 are in different halves, the best 4 in different quarters, and so on.
    const parts = range(rounds).map((depth) =>
      distinct(
        seeds
          .slice(0, 2 ** depth)
          .map((player) => bracket.findIndex((slot) => slot.includes(player)) >> (rounds - 1 - depth)),
      ),
    );
    expect(parts).toEqual(range(rounds).map((depth) => 2 ** depth));
  }

  test("is the usual one without groups", () => {
    const draw = (count) =>
      drawBracket(playersUpTo(count).map((player) => ({ player }))).map((slot) =>
        slot.map(numberOf).join("-"),
      );
    expect([draw(8), draw(5), draw(6)]).toEqual([
      ["1-8", "4-5", "2-7", "3-6"],
      ["1", "4-5", "2", "3"],
      ["1", "4-5", "2", "3-6"],
    ]);
  });

  test("gives the best seeds the byes and keeps them apart, for any number of players", () => {
    for (const count of range(255).map((index) => index + 2)) {
      const seeds = playersUpTo(count);
      expectSeeded(drawBracket(seeds.map((player) => ({ player }))), seeds);
    }
  });

  test.each([2, 3, 4, 5, 8])(
    "also keeps group mates apart for as long as there is room, with %i from each group",
    (advance) => {
      const pick = picker(`mates ${advance}`);
      const early = [];
      for (const groups of range(Math.min(40, Math.floor(256 / advance) - 1)).map((index) => index + 2)) {
        const qualifiers = range(advance).flatMap((place) =>
          range(groups)
            .map((group) => ({ player: `${group}.${place}`, group, order: pick(range(1000)) }))
            .toSorted((a, b) => a.order - b.order),
        );
        const bracket = drawBracket(qualifiers);
        expectSeeded(
          bracket,
          qualifiers.map(({ player }) => player),
        );
        const rounds = knockoutRounds(qualifiers.length);
        for (const group of range(groups)) {
          const mates = range(advance).map((place) => `${group}.${place}`);
          if (meetingRound(bracket, mates[0], mates[1]) < rounds)
            early.push(`the best two of ${group} in ${groups}`);
          if (earliestMeeting(bracket, mates) < rounds + 1 - knockoutRounds(advance))
            early.push(`${group} of ${groups}`);
        }
      }
      expect(early).toEqual([]);
    },
  );
});

describe("seeding", () => {
  const KNOCKOUT = [{ format: "knockout" }];
  const ratings = new Map([
    ["p2", 1400],
    ["p3", 1700],
    ["p4", 1400],
  ]);
  const seeds = (cup) => cup.start(ratings).state.startedPhases[0].seeds;

  test("is by rating, with the unrated last", () => {
    expect(seeds(new FoldedChampionship(KNOCKOUT, 4))).toEqual(["p3", "p2", "p4", "p1"]);
  });

  test("puts the organiser's order first, without those who have left", () => {
    const cup = new FoldedChampionship(KNOCKOUT, 5)
      .must({ type: "seed", players: ["p5", "p4", "p1"] })
      .must({ type: "withdraw" }, "p5");
    expect([["p1", "p1"], ["p5"]].map((players) => cup.send({ type: "seed", players }))).toEqual([
      "bad-request",
      "not-entered",
    ]);
    expect(seeds(cup)).toEqual(["p4", "p1", "p3", "p2"]);
  });

  test("is by entry without phases", () => {
    expect(seeds(new FoldedChampionship(undefined, 4))).toEqual(playersUpTo(4));
  });
});

test("a plan has the games, rounds and players that are then played", () => {
  const phases = [
    { format: "swiss", rounds: 3, advance: 11 },
    { format: "round-robin", groupSize: 4, advance: 2, games: 2 },
    { format: "knockout", games: 3 },
  ];
  const cup = new FoldedChampionship(phases, 23).start().playOut();
  const actual = cup.state.startedPhases.map(({ phase, seeds }) => {
    const fixtures = cup.fixtures.filter((fixture) => fixture.phase === phase);
    return {
      players: seeds.length,
      games: fixtures.length,
      rounds: Math.max(...fixtures.map(({ round }) => round)),
    };
  });
  expect(planOf(phases, 23)).toMatchObject(actual);
});

test("a format takes as many players as its games allow", () => {
  const formats = [
    undefined,
    [{ format: "knockout", games: 10 }],
    [{ format: "round-robin" }],
    [{ format: "round-robin", groupSize: 16, games: 4 }],
  ];
  expect(formats.map(capacityOf)).toEqual([20, 256, 126, 256]);
});
