import { expect, test } from "vitest";
import { open } from "../../../engine/championship/decide.ts";
import { roundRobinRounds } from "../../../engine/championship/phases.ts";
import { pairingsIn } from "../../../engine/championship/state.ts";
import { hextri } from "../../../engine/hextri/rules.ts";
import { firstRepeat, range } from "../../../engine/lists.ts";
import { FoldedChampionship } from "../../support/folded-championship.ts";
import { picker } from "../../support/random-games.ts";

const swiss = (rounds, players, options) =>
  new FoldedChampionship([{ format: "swiss", rounds }], players, options);
const byesOf = (cup) =>
  pairingsIn(cup.state, 0).flatMap(({ players }) => (players.length === 1 ? players : []));

test("the upper half meets the lower half, then equal points meet, and the bye goes to the last", () => {
  const cup = swiss(3, 9).start();
  expect([cup.toPlay, byesOf(cup)]).toEqual([["p1-p5", "p2-p6", "p3-p7", "p4-p8"], ["p9"]]);
  cup.playRound();
  const points = Object.fromEntries(cup.standings.map((row) => [row.player, row.points]));
  // Five have a point, so one of them must meet a player without.
  expect(cup.unfinished.map(({ players: [a, b] }) => points[a] + points[b])).toEqual([2, 2, 1, 0]);
  expect(byesOf(cup)).toEqual(["p9", "p8"]);
});

test.each(range(15).map((index) => index + 2))(
  "%i players get every round that can be paired, whatever the results",
  (players) => {
    const pick = picker(`swiss ${players}`);
    const most = roundRobinRounds(players);
    for (const rounds of range(most)
      .map((index) => index + 1)
      .slice(-5)) {
      for (const game of ["hextri", "tantrix"]) {
        const cup = swiss(rounds, players, { game }).start();
        while (cup.stage === "playing")
          cup.beat(
            ...cup.unfinished[0].players,
            pick(game === "hextri" ? [0, 0.5, 1] : [0, 5.3, 10, 13.3, 16.1]),
          );
        expect({
          games: cup.fixtures.length,
          twice: firstRepeat(pairingsIn(cup.state, 0).map((pairing) => pairing.players.toSorted().join())),
        }).toEqual({ games: rounds * Math.floor(players / 2), twice: undefined });
      }
    }
    expect(swiss(most + 1, players).send({ type: "start" })).toBe("too-many-rounds");
  },
);

test("rounds that do not fit can be put right before the start, and a later phase is checked too", () => {
  const cup = swiss(5, 4);
  const later = [
    { format: "round-robin", advance: 4 },
    { format: "swiss", rounds: 4 },
  ];
  expect([
    cup.send({ type: "set-format", phases: later }),
    open(hextri, { phases: later }).error.code,
  ]).toEqual(["too-many-rounds", "too-many-rounds"]);
  expect(
    cup
      .must({ type: "set-format", phases: [{ format: "swiss", rounds: 3 }] })
      .start()
      .playOut().fixtures,
  ).toHaveLength(6);
});

test("a late entrant plays from the next round, until the last one has been paired", () => {
  const cup = swiss(3, 6).start().must({ type: "enter" }, "p7");
  expect(cup.toPlay.join()).not.toContain("p7");
  cup.playRound().must({ type: "enter" }, "p8").playRound();
  expect(cup.toPlay.join()).toMatch(/p7.*p8|p8.*p7/);
  expect(cup.send({ type: "enter" }, "p9")).toBe("already-started");
  expect(cup.playOut().standings.find(({ player }) => player === "p8").played).toBe(1);
});

test("it ends early if withdrawals leave no round to pair", () => {
  const cup = swiss(3, 4).start().playRound();
  cup.must({ type: "withdraw" }, "p2").must({ type: "withdraw" }, "p4");
  expect([cup.stage, cup.commits.at(-1).at(-1).type, cup.podium[0]]).toEqual([
    "over",
    "phase-cut-short",
    "1 p1",
  ]);
});

test("256 players get a round in which only equal points meet", () => {
  const cup = swiss(8, 256).start().playRound();
  const points = Object.fromEntries(cup.standings.map((row) => [row.player, row.points]));
  expect(cup.unfinished.map(({ players: [a, b] }) => points[a] - points[b])).toEqual(Array(128).fill(0));
});
