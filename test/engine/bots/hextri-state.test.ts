import { expect, test } from "vitest";
import { actionsOf } from "../../../engine/bots/hextri/actions.ts";
import { asMove } from "../../../engine/bots/hextri/as-move.ts";
import { withEachPayer } from "../../../engine/bots/hextri/payers.ts";
import { play, winnersOf } from "../../../engine/bots/hextri/play.ts";
import * as places from "../../../engine/bots/hextri/state.ts";
import { sortFields } from "../../../engine/hextri/board.ts";
import { hextri } from "../../../engine/hextri/rules.ts";
import { range } from "../../../engine/lists.ts";
import { CROWD, FLOWER, livelyMove, randomBoard, randomDuel } from "../../support/duels.ts";
import { picker } from "../../support/random-games.ts";

/** The search's state, converted for comparison with a position. */
function snapshotOfState(state) {
  const { data, map, mover } = state;
  const seats = range(state.players);
  const fieldsOf = (seat, pieces) =>
    sortFields(pieces.flatMap((piece) => map.names[state.fieldOf(seat, piece)] ?? []));
  const ordinary = range(places.PIECES_PER_SIDE).slice(1);
  return {
    toMove: mover < 0 ? null : mover,
    sides: seats.map((seat) => ({
      leader: fieldsOf(seat, [places.LEADER])[0] ?? null,
      pieces: fieldsOf(seat, ordinary),
      reserve: ordinary.filter((piece) => state.fieldOf(seat, piece) === places.RESERVE).length,
      points: data[places.POINTS + seat],
    })),
    fallen: seats
      .filter((seat) => !state.isLiving(seat))
      .toSorted((a, b) => data[places.FELL + a] - data[places.FELL + b]),
    mana: Object.fromEntries(
      map.names.map((name, field) => [name, state.mana(field)]).filter(([, mana]) => mana !== 0),
    ),
    crystal: state.isCrystalTurn
      ? {
          from: map.names[data[places.CRYSTAL_FROM]],
          left: data[places.CRYSTAL_LEFT],
          acted: fieldsOf(
            mover,
            ordinary.filter((piece) => state.hasActed(piece)),
          ),
          leaderActed: state.hasActed(places.LEADER),
        }
      : null,
    quiet: data[places.QUIET],
    stalled: data[places.STALLED] < 0 ? null : data[places.STALLED],
    winners: mover < 0 ? winnersOf(state) : null,
  };
}

function snapshotOfRules(position) {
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

const withoutPayer = (move) => hextri.formatMove({ ...move, pay: undefined });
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

test.each(STARTS)("the search's state matches the rules after every move and undo: %s", (name, start) => {
  const pick = picker(name);
  const state = new places.SearchState(start);
  for (let position = start; position.toMove !== null;) {
    const actions = new Map(actionsOf(state).map((action) => [withoutPayer(asMove(state, action)), action]));
    expect(actionsOf(state)).toHaveLength(actions.size);
    expect([...actions.keys()].toSorted()).toEqual(
      [...new Set(hextri.legalMoves(position).map(withoutPayer))].toSorted(),
    );
    const paid = actionsOf(state).flatMap((action) => withEachPayer(state, action));
    expect(paid.map((action) => hextri.formatMove(asMove(state, action))).toSorted()).toEqual(
      hextri.legalMoves(position).map(hextri.formatMove).toSorted(),
    );
    expect(snapshotOfState(new places.SearchState(position))).toEqual(snapshotOfRules(position));

    // One action is tried and undone, and another is made.
    const [before, wanted] = [position, withoutPayer(livelyMove(position, pick))];
    for (const action of [pick(paid), actions.get(wanted)]) {
      const [move, roll] = [asMove(state, action), pick([0, 1, 2, 3])];
      expect(hextri.check(before, move)).toBeUndefined();
      state.mark = 0;
      play(state, action, roll);
      position = hextri.play(before, move, roll);
      expect(snapshotOfState(state)).toEqual(snapshotOfRules(position));
      if (action === actions.get(wanted)) break;
      state.undo(0);
    }
  }
});
