import { ok } from "../../engine/result.ts";

/**
 * A second game, for what Tantrix is too short to reach. Players say a word in turn and score a roll,
 * and nobody ever wins. That it runs at all shows that the decider and the functions know only `Rules`.
 */
export const endless = {
  game: "endless",
  version: 1,
  colours: ["black", "white"],
  playerCounts: [2],
  readOptions: () => ok({}),
  readPosition: ok,
  parseMove: (text) => (/^[a-z]+$/.test(text) ? text : undefined),
  formatMove: (move) => move,
  start: (colours, _options, pick) => ({
    game: "endless",
    toMove: pick([0, 1]),
    points: colours.map(() => 0),
  }),
  legalMoves: (position) => (position.toMove === null ? [] : ["word".repeat(20)]),
  check: () => undefined,
  outcomes: () => [0, 1, 2, 3],
  play: ({ game, toMove, points }, _move, roll) => ({
    game,
    toMove: 1 - toMove,
    points: points.with(toMove, points[toMove] + roll),
  }),
  turnGoesOn: () => false,
  seatsInPlay: () => [0, 1],
  leave: (position, seat) => ({ ...position, toMove: null, points: position.points.with(seat, -1) }),
  stop: (position) => ({ ...position, toMove: null }),
  scores: (position) => position.points,
  places: ({ points: [a, b] }) => (a === b ? [[0, 1]] : a > b ? [[0], [1]] : [[1], [0]]),
};
