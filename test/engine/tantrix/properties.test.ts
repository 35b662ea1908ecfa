import * as fc from "fast-check";
import { expect, test } from "vitest";
import { DIRECTIONS, turned } from "../../../engine/hex.ts";
import { range } from "../../../engine/lists.ts";
import { forcedSpaces, layoutOf } from "../../../engine/tantrix/layout.ts";
import { bagOf, bagSize } from "../../../engine/tantrix/position.ts";
import { tantrix } from "../../../engine/tantrix/rules.ts";
import { TILES } from "../../../engine/tantrix/tiles.ts";
import { randomPositions } from "../../support/random-games.ts";

const games = fc.tuple(fc.nat(), fc.integer({ min: 2, max: 4 })).map(([seed, n]) => randomPositions(seed, n));
const positions = fc
  .tuple(games, fc.noBias(fc.nat(55)))
  .map(([game, move]) => game[Math.min(move, game.length - 2)]);
const forAll = (numRuns, ...property) =>
  fc.assert(fc.property(...property), { seed: 56, numRuns, endOnFailure: true });
const written = (moves) => moves.map(tantrix.formatMove).toSorted();

test("the 56 tiles are always all accounted for, and hands stay full while the bag lasts", () => {
  forAll(20, games, (game) => {
    for (const [moves, position] of game.entries()) {
      const everywhere = [
        ...position.board.map(({ tile }) => tile),
        ...position.hands.flat(),
        ...bagOf(position),
      ];
      expect(everywhere.toSorted((a, b) => a - b)).toEqual(TILES);
      expect(position.board).toHaveLength(moves);
      expect(bagOf(position)).toHaveLength(Math.max(0, 56 - 6 * position.hands.length - moves));
      expect(bagSize(position) === 0 || position.hands.every((hand) => hand.length === 6)).toBe(true);
    }
  });
});

test("the move list equals brute force over the legality check", () => {
  const span = (values) =>
    range(Math.max(0, ...values) - Math.min(0, ...values) + 5).map((n) => n + Math.min(0, ...values) - 2);
  forAll(40, positions, (position) => {
    const tiles = position.hands
      .flat()
      .filter((tile, index) => index === 0 || position.hands[position.toMove].includes(tile));
    const everything = span(position.board.map(({ q }) => q)).flatMap((q) =>
      span(position.board.map(({ r }) => r)).flatMap((r) =>
        tiles.flatMap((tile) => DIRECTIONS.map((rotation) => ({ tile, q, r, rotation }))),
      ),
    );
    const allowed = everything.filter((move) => tantrix.check(position, move) === undefined);
    expect(allowed.length).toBeGreaterThan(0);
    expect(written(tantrix.legalMoves(position))).toEqual(written(allowed));
  });
});

test("turning the board changes nothing", () => {
  const sixth = ({ tile, q, r, rotation }) => ({ tile, q: 0 - r, r: q + r, rotation: turned(rotation, 1) });
  forAll(60, positions, fc.integer({ min: 1, max: 5 }), fc.nat(), (position, sixths, choice) => {
    const turn = (placement) => range(sixths).reduce(sixth, placement);
    const turnAll = (from) => ({ ...from, board: from.board.map(turn) });
    const moves = tantrix.legalMoves(position);
    expect(written(tantrix.legalMoves(turnAll(position)))).toEqual(written(moves.map(turn)));
    expect(tantrix.scores(turnAll(position))).toEqual(tantrix.scores(position));

    const move = moves[choice % moves.length];
    const [drawn] = bagOf(position);
    expect(tantrix.play(turnAll(position), turn(move), drawn)).toEqual(
      turnAll(tantrix.play(position, move, drawn)),
    );
  });
});

test("while the bag has a tile, no space has four neighbours or three edges of one colour", () => {
  forAll(20, games, (game) => {
    for (const { board } of game.filter((position) => bagSize(position) > 0)) {
      for (const space of forcedSpaces(layoutOf(board))) {
        expect(space.neighbours).toBe(3);
        expect(new Set(space.edges.filter(Boolean)).size).toBeGreaterThan(1);
      }
    }
  });
});

test("every position reads back from JSON, and every move from its notation", () => {
  forAll(40, positions, (position) => {
    expect(tantrix.readPosition(JSON.parse(JSON.stringify(position)))).toEqual({ ok: true, value: position });
    const moves = tantrix.legalMoves(position);
    expect(moves.map((move) => tantrix.parseMove(tantrix.formatMove(move)))).toEqual(moves);
  });
});
