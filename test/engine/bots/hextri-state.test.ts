import { expect, test } from "vitest";
import { actionsOf } from "../../../engine/bots/hextri/actions.ts";
import { asMove } from "../../../engine/bots/hextri/as-move.ts";
import { play, winnersOf } from "../../../engine/bots/hextri/play.ts";
import * as places from "../../../engine/bots/hextri/state.ts";
import { inOrder } from "../../../engine/hextri/board.ts";
import { hextri } from "../../../engine/hextri/rules.ts";
import { range } from "../../../engine/lists.ts";
import { CROWD, FLOWER, livelyMove, randomBoard, randomDuel } from "../../support/duels.ts";
import { picker } from "../../support/random-games.ts";

/** The search's state in the words of a position. */
function seenIn(state) {
  const { row, map, mover } = state;
  const seats = range(state.players);
  const fieldsOf = (seat, pieces) =>
    inOrder(pieces.flatMap((piece) => map.names[state.fieldOf(seat, piece)] ?? []));
  const ordinary = range(places.TEAM).slice(1);
  return {
    toMove: mover < 0 ? null : mover,
    sides: seats.map((seat) => ({
      leader: fieldsOf(seat, [places.LEADER])[0] ?? null,
      pieces: fieldsOf(seat, ordinary),
      reserve: ordinary.filter((piece) => state.fieldOf(seat, piece) === places.RESERVE).length,
      points: row[places.POINTS + seat],
    })),
    fallen: seats
      .filter((seat) => !state.isLiving(seat))
      .toSorted((a, b) => row[places.FELL + a] - row[places.FELL + b]),
    mana: Object.fromEntries(
      map.names.map((name, field) => [name, state.mana(field)]).filter(([, mana]) => mana !== 0),
    ),
    crystal: state.isCrystalTurn
      ? {
          from: map.names[row[places.CRYSTAL_FROM]],
          left: row[places.CRYSTAL_LEFT],
          acted: fieldsOf(
            mover,
            ordinary.filter((piece) => state.hasActed(piece)),
          ),
          leaderActed: state.hasActed(places.LEADER),
        }
      : null,
    quiet: row[places.QUIET],
    stalled: row[places.STALLED] < 0 ? null : row[places.STALLED],
    winners: mover < 0 ? winnersOf(state) : null,
  };
}

function byTheRules(position) {
  const { toMove, sides, fallen, mana, crystal, quiet, stalled } = position;
  return {
    toMove,
    sides,
    fallen,
    mana,
    crystal,
    quiet,
    stalled,
    winners: toMove === null ? hextri.places(position)[0] : null,
  };
}

const unpaid = (move) => hextri.formatMove({ ...move, pay: undefined });
const opened = (seed, players, options) => randomDuel(seed, players, options)[players - 1].position;

const STARTS = [
  ...range(6).map((seed) => [`two on the classic board, ${seed}`, opened(seed, 2)]),
  ...range(5).map((index) => [
    `${index + 2} on the smallest board`,
    opened(index, index + 2, { board: FLOWER }),
  ]),
  ["three to the first capture", opened(1, 3, { board: FLOWER, firstCapture: true })],
  ["four, of whom one has left", hextri.leave(opened(2, 4, { board: FLOWER }), 2)],
  ["three on a ragged board of 61", opened(1, 3, { board: randomBoard(2, 61) })],
  ["a crowd of six", CROWD],
];

test.each(STARTS)("the search's state follows the rules move for move, and back: %s", (name, start) => {
  const pick = picker(name);
  const state = new places.State(start);
  for (let position = start; position.toMove !== null;) {
    const actions = new Map(actionsOf(state).map((action) => [unpaid(asMove(state, action)), action]));
    expect(actionsOf(state)).toHaveLength(actions.size);
    expect([...actions.keys()].toSorted()).toEqual(
      [...new Set(hextri.legalMoves(position).map(unpaid))].toSorted(),
    );
    expect(seenIn(new places.State(position))).toEqual(byTheRules(position));

    // One action is tried and undone, and another is made.
    const [before, wanted] = [position, unpaid(livelyMove(position, pick))];
    for (const action of [pick([...actions.values()]), actions.get(wanted)]) {
      const [move, roll] = [asMove(state, action), pick([0, 1, 2, 3])];
      expect(hextri.check(before, move)).toBeUndefined();
      state.mark = 0;
      play(state, action, roll);
      position = hextri.play(before, move, roll);
      expect(seenIn(state)).toEqual(byTheRules(position));
      if (action === actions.get(wanted)) break;
      state.undo(0);
    }
  }
});
