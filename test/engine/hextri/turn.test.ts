// What the referee's cases do not reach: leaving, stopping, and a game run through the decider.
import { expect, test } from "vitest";
import { chanceFrom } from "../../../engine/chance.ts";
import { hextri } from "../../../engine/hextri/rules.ts";
import { fold } from "../../../engine/match/evolve.ts";
import { timelineOf } from "../../../engine/match/timeline.ts";
import { after, duel, FLOWER, livelyMove, withSides } from "../../support/duels.ts";
import { TestGame } from "../../support/random-games.ts";

test("a side that resigns turns to mana, gives no point, and the next side moves", () => {
  const position = hextri.leave(duel(["H5 H5 T1", "H15", "H19"], { quiet: 120 }), 0);
  expect(position).toMatchObject({ toMove: 1, fallen: [0], mana: { H5: 2, T1: 1 }, quiet: 0 });
  expect(hextri.scores(position)).toEqual([0, 0, 0]);
});

test("a side that resigns before it has opened is passed over in the opening", () => {
  const position = hextri.leave(duel(["", "", ""], { opening: null }), 1);
  expect(after(position, "L@H5").toMove).toBe(2);
});

test("a side that resigns is ranked below the fallen, whatever its points", () => {
  const ahead = withSides(duel(["H5", "", "H19"], { fallen: [1] }), [{ points: 1 }]);
  expect(hextri.places(hextri.leave(ahead, 0))).toEqual([[2], [1], [0]]);
});

test("the points of a side that has resigned do not decide the game", () => {
  const position = withSides(duel(["H1", "H5", "H9", "", "", ""], { fallen: [3, 4, 5] }), [
    { points: 2 },
    { points: 1 },
  ]);
  expect(hextri.leave(position, 0).toMove).toBe(1);
});

test("a resignation that unblocks a HEX can encircle a third side", () => {
  const position = hextri.leave(duel(["T1", "H19 H1", "H10 H1", "H12"]), 2);
  expect(position).toMatchObject({ fallen: [2, 0], toMove: 1 });
  expect(hextri.scores(position)).toEqual([0, 1, 0, 0]);
});

test("a crystal turn continues if another side resigns, and returns its mana if the mover resigns or the game stops", () => {
  const during = after(duel(["H5 H5", "H15", "H19"], { mana: { H5: 9 } }), "*H5", "H5-T19");
  expect(hextri.leave(during, 1)).toMatchObject({ toMove: 0, crystal: { left: 8 } });
  expect(hextri.leave(during, 0)).toMatchObject({ toMove: 1, crystal: null, mana: { H5: 9, T19: 1 } });
  expect(hextri.stop(during)).toMatchObject({ toMove: null, crystal: null, mana: { H5: 8 } });
});

test("a piece that falls in its own attack is removed from the list of pieces that have acted", () => {
  const start = duel(["H5 H10 H10", "H15 H10 H10"], { mana: { H5: 9 } });
  expect(after(start, "*H5", "H10xb1=0").crystal).toMatchObject({ left: 8, acted: [] });
  expect(after(start, "*H5", "H10xb1=3", "H10xb1=0").crystal).toMatchObject({ left: 7, acted: ["H10"] });
});

test("the limit on quiet moves waits for the end of a crystal turn", () => {
  const during = after(duel(["H5 H5", "H15"], { mana: { H5: 9 }, quiet: 99 }), "*H5", "H5-T19");
  expect([during.toMove, after(during, "end").toMove]).toEqual([0, null]);
});

const send = (table, move) => table.send(table.mover, { type: "move", move, after: table.match.seq });

function played(players, ...moves) {
  const table = new TestGame({ rules: hextri, players });
  for (const move of moves) send(table, move);
  return table;
}

test("the log holds the layout, the lot and each roll, all from the secret, and folds without it", () => {
  const table = new TestGame({ rules: hextri, players: 3, options: { board: FLOWER } });
  while (table.position.toMove !== null)
    send(table, hextri.formatMove(livelyMove(table.position, table.pick)));
  const { events, secret } = table;
  const joinIds = events.filter(({ type }) => type === "joined").map(({ commandId }) => commandId);
  const { chances, position } = events.find(({ type }) => type === "started");
  const rolled = events.filter((event) => "chance" in event);

  expect(events[0].options).toEqual({ board: FLOWER, firstCapture: false });
  expect([chances, position.toMove]).toEqual([[chanceFrom(secret)(0, joinIds, 3)], chances[0]]);
  expect(rolled.length).toBeGreaterThan(0);
  expect(rolled).toEqual(events.filter(({ move }) => move?.includes("x")));
  expect(rolled.map(({ chance }) => chance)).toEqual(
    rolled.map((_, n) => chanceFrom(secret)(n + 1, joinIds, 4)),
  );
  expect(fold(hextri, JSON.parse(JSON.stringify(events))).steps.at(-1).position).toEqual(table.position);
});

test("a side that has fallen cannot resign, so it keeps its place", () => {
  const table = played(3, "L@H1", "L@H2", "L@H19", "LH1-T1", "LH2-T5-H1/H2");
  expect(table.send(`p${table.position.fallen[0]}`, { type: "resign" }).error.code).toBe("already-out");
});

test("a crystal turn's moves are one turn of the replay", () => {
  const rounds = Array.from({ length: 4 }, () => ["+H5", "+H15"]).flat();
  const table = played(2, "L@H5", "L@H15", ...rounds, "*H5", "@T1", "end", "+H15");
  expect(
    timelineOf(table.match)
      .moves.slice(-5)
      .map(({ turn }) => turn),
  ).toEqual([10, 11, 11, 11, 12]);
});
