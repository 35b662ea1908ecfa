import { describe, expect, test } from "vitest";
import { FoldedChampionship } from "../../support/folded-championship.ts";

const ROUND_ROBIN = [{ format: "round-robin" }];
const rowsOf = (cup) =>
  cup
    .tables()[0]
    .rows.map(({ place, player, points, decidedBy }) =>
      [place, player, points, ...Object.values(decidedBy ?? {})].join(" "),
    );

function played(phases, players, results, options) {
  const cup = new FoldedChampionship(phases, [...players], options).start();
  for (const [pair, points] of Object.entries(results)) cup.beat(...pair, points);
  return cup;
}

describe("equal points are ranked", () => {
  test("without phases by wins alone, and then the place is shared", () => {
    const cup = played(undefined, "fedcba", { ab: 13.3, ac: 6.7, de: 10, df: 10 }, { game: "tantrix" });
    expect(rowsOf(cup)).toEqual([
      "1 a 20 wins 1",
      "2 d 20 wins 0",
      "3 c 13.3",
      "4 f 10",
      "4 e 10",
      "6 b 6.7",
    ]);
  });

  test("in a round-robin by wins, and then by the games between them", () => {
    const cup = played(ROUND_ROBIN, "abcd", { ba: 1, ac: 1, ad: 1, bc: 1, db: 1, cd: 1 });
    expect(rowsOf(cup)).toEqual([
      "1 b 2 head-to-head 1",
      "2 a 2 head-to-head 0",
      "3 c 1 head-to-head 1",
      "4 d 1 head-to-head 0",
    ]);
  });

  test("then by the points of those whom they have beaten", () => {
    const cup = played(ROUND_ROBIN, "abcd", { ab: 0.5, ac: 0.5, ad: 1, bc: 1, bd: 0.5, cd: 1 });
    expect(rowsOf(cup).slice(0, 2)).toEqual(["1 b 2 sonneborn-berger 2.75", "2 a 2 sonneborn-berger 2.25"]);
  });

  test("by seed only if someone must go on", () => {
    const circle = { ab: 1, bc: 1, ca: 1 };
    expect(played(ROUND_ROBIN, "abc", circle).podium).toEqual(["1 a", "1 b", "1 c"]);
    const cup = played([{ format: "round-robin", advance: 2 }, { format: "knockout" }], "abc", circle);
    expect([rowsOf(cup), cup.toPlay]).toEqual([["1 a 1 seed 1", "2 b 1 seed 2", "3 c 1 seed 3"], ["a-b"]]);
  });

  test("in a Swiss by the opponents' points", () => {
    const cup = played([{ format: "swiss", rounds: 2 }], "abcdef", { ad: 1, be: 1, cf: 0.5 });
    cup.beat("a", "b");
    for (const { players } of cup.unfinished) cup.beat(...players, 0.5);
    // b has lost to the winner, and c and f have drawn twice.
    expect(rowsOf(cup).slice(0, 2)).toEqual(["1 a 2", "2 b 1 buchholz 2.5"]);
  });
});

describe("there is no podium", () => {
  const forfeitAll = (cup, losersOf) => {
    while (cup.stage === "playing")
      cup.must({
        type: "forfeit",
        game: cup.unfinished[0].game,
        losers: losersOf(cup.unfinished[0].players),
      });
    return cup;
  };

  test.each([[undefined], [ROUND_ROBIN], [[{ format: "swiss", rounds: 2 }]], [[{ format: "knockout" }]]])(
    "if nobody has played in %j",
    (phases) => {
      for (const losersOf of [(both) => both, ([first]) => [first]]) {
        const cup = forfeitAll(new FoldedChampionship(phases, 5).start(), losersOf);
        expect([cup.stage, cup.podium]).toEqual(["over", []]);
      }
    },
  );

  test("if nobody has played in the final table", () => {
    const cup = new FoldedChampionship([{ format: "round-robin", advance: 3 }, ...ROUND_ROBIN], 4)
      .start()
      .playRound();
    expect([forfeitAll(cup, (both) => both).stage, cup.podium]).toEqual(["over", []]);
  });

  test("if both finalists forfeit", () => {
    const cup = forfeitAll(
      new FoldedChampionship([{ format: "knockout" }], 4).start().playRound(),
      (both) => both,
    );
    expect([cup.stage, cup.podium]).toEqual(["over", []]);
  });
});

test("the final order is by the round reached in the knockout, and then by the place in the group", () => {
  const phases = [{ format: "round-robin", groupSize: 4, advance: 2 }, { format: "knockout" }];
  const cup = new FoldedChampionship(phases, 8).start().playRound();
  expect(cup.toPlay).toEqual(["p1-p3", "p2-p4"]);
  cup.beat("p3", "p1").playOut();
  expect(cup.places).toEqual(["1 p2", "2 p3", "3 p1", "3 p4", "5 p5", "5 p6", "7 p8", "7 p7"]);
  expect(cup.standings[0]).toMatchObject({ points: 5, played: 5, wins: 5 });
});
