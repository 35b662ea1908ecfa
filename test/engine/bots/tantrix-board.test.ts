import { expect, test } from "vitest";
import { Random } from "../../../engine/bots/random.ts";
import { SearchBoard, encodePlacement, MAX_MOVES } from "../../../engine/bots/tantrix/board.ts";
import { Playouts } from "../../../engine/bots/tantrix/playout.ts";
import { ascending, range } from "../../../engine/lists.ts";
import { tantrix } from "../../../engine/tantrix/rules.ts";
import { picker, randomPositions } from "../../support/random-games.ts";

const list = new Int32Array(MAX_MOVES);

function snapshotOfBoard(board, players) {
  const moves = ascending([...list.subarray(0, board.legalMoves(list))]);
  const turn = moves.length > 0 ? [board.mover, board.freeMoveMade] : [null, false];
  return { moves, turn, scores: [...board.lines.scores.subarray(0, players)] };
}

const snapshotOfRules = (position) => ({
  moves: ascending(tantrix.legalMoves(position).map(encodePlacement)),
  turn: [position.toMove, position.freeMoveMade],
  scores: tantrix.scores(position),
});

const GAMES = range(18).map((seed) => ({ seed, players: 2 + (seed % 3), leaver: seed % 6 > 3 }));

test.each(GAMES)(
  "the search's board matches the rules after every move and undo: game $seed",
  ({ seed, players, leaver }) => {
    const pick = picker(seed);
    const dealt = randomPositions(seed, players)[leaver ? 9 : 0];
    const positions = [leaver ? tantrix.leave(dealt, 1) : dealt];
    const board = new SearchBoard(positions[0]);
    board.shuffle(new Random(seed));
    for (let [position] = positions; position.toMove !== null; positions.push(position)) {
      const move = pick(tantrix.legalMoves(position));
      const foreseen = range(players).map((seat) => board.lines.scoreAfter(encodePlacement(move), seat));
      position = tantrix.play(position, move, board.bag[board.bagSize - 1]);
      board.play(encodePlacement(move));
      expect(snapshotOfBoard(board, players)).toEqual(snapshotOfRules(position));
      expect(foreseen).toEqual(tantrix.scores(position));
    }
    for (const position of positions.slice(0, -1).toReversed()) {
      board.undo();
      expect(snapshotOfBoard(board, players)).toEqual(snapshotOfRules(position));
    }
  },
);

test.each(["finishAtRandom", "finishGreedily"])("%s makes legal moves to the very end", (finish) => {
  for (const { seed, players } of GAMES.slice(0, 9)) {
    const start = randomPositions(seed, players)[3 * seed];
    const board = new SearchBoard(start);
    const playouts = new Playouts(board, new Random(seed));
    // An earlier playout must leave nothing behind.
    playouts[finish]();
    board.undoAll();
    board.shuffle(new Random(seed));

    let position = start;
    const play = board.play.bind(board);
    board.play = (number) => {
      const move = tantrix.legalMoves(position).find((legal) => encodePlacement(legal) === number);
      expect([move === undefined, board.mover]).toEqual([false, position.toMove]);
      position = tantrix.play(position, move, board.bag[board.bagSize - 1]);
      play(number);
    };
    playouts[finish]();
    expect(snapshotOfBoard(board, players)).toEqual({ ...snapshotOfRules(position), moves: [] });
  }
});

test("a random playout gives every legal move the same chance", () => {
  const position = randomPositions(1, 2).find(
    (each) => each.board.length > 8 && tantrix.legalMoves(each).length > 20,
  );
  const board = new SearchBoard(position);
  const playouts = new Playouts(board, new Random(1));
  const counts = new Map(tantrix.legalMoves(position).map((move) => [encodePlacement(move), 0]));
  const play = board.play.bind(board);
  board.play = (move) => {
    if (board.depth === 0) counts.set(move, counts.get(move) + 1);
    play(move);
  };
  for (const _ of range(100 * counts.size)) {
    playouts.finishAtRandom();
    board.undoAll();
  }
  // Four standard deviations around 100.
  expect([...counts.values()].filter((count) => !(Math.abs(count - 100) < 40))).toEqual([]);
});
