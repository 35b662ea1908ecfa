// Simple reference players, against which the levels are measured.
import { DIE } from "../../hextri/battle.ts";
import { legalMoves } from "../../hextri/moves.ts";
import type { Move } from "../../hextri/notation.ts";
import { CRYSTAL, moverOf, sideOf, type HextriPosition } from "../../hextri/position.ts";
import { range } from "../../lists.ts";
import { bestOf, type Means } from "../bot.ts";
import { actionsOf, ATTACK, fieldIn, GO, kindIn, pieceIn, priceIn, PRODUCE, purseOf } from "./actions.ts";
import { asMove } from "./as-move.ts";
import { play } from "./play.ts";
import { CRYSTAL_LEFT, GONE, LEADER, POINTS, RESERVE, State, TEAM } from "./state.ts";

/**
 * Makes a player that opens at random, and then takes the action with the highest score. Ties are broken at
 * random.
 */
const preferring =
  (worth: (state: State, action: number) => number) =>
  (position: HextriPosition, { random }: Means): Move => {
    if (sideOf(position, moverOf(position)).leader === null) return random.pick(legalMoves(position));
    const state = new State(position);
    return asMove(
      state,
      bestOf(actionsOf(state), (action) => worth(state, action) + random.fraction() / 8),
    );
  };

/** 100 for a duel point, 4 for a piece on the board, 2 for one in reserve, and 1 for each mana up to a crystal. */
function material(state: State, seat: number): number {
  const pieces = range(TEAM).map((piece) => state.fieldOf(seat, piece));
  const mana = purseOf(state, seat) + (seat === state.mover ? state.row[CRYSTAL_LEFT]! : 0);
  return pieces.reduce(
    (sum, field) => sum + (field === GONE ? 0 : field === RESERVE ? 2 : 4),
    100 * state.row[POINTS + seat]! + Math.min(CRYSTAL, mana),
  );
}

/** Maximises the mover's expected material minus the others' after one action. */
export const greedy = preferring((state, action) => {
  const seat = state.mover;
  const rolls: readonly number[] = kindIn(action) === ATTACK ? DIE : [0];
  return rolls.reduce((total, roll) => {
    play(state, action, roll);
    const lead = range(state.players).reduce(
      (sum, each) => sum + (each === seat ? 1 : -1) * material(state, each),
      0,
    );
    state.undo(0);
    return total + lead / rolls.length;
  }, 0);
});

/** Plays a beginner's plan: produce, walk a piece to the nearest leader, and attack. It ignores all threats. */
export const raider = preferring((state, action) => {
  const { distances, names, hexes } = state.map;
  const [seat, kind, piece, to] = [state.mover, kindIn(action), pieceIn(action), fieldIn(action)];
  if (kind === ATTACK) return (piece === LEADER ? 100 : 110) + priceIn(action);
  if (kind === PRODUCE) return 10;
  if (kind !== GO) return 0;
  const from = state.fieldOf(seat, piece);
  if (piece === LEADER) return to < hexes && state.sidesOn(to) === 0 ? 5 : 1;
  const leaders = range(state.players).map((each) => (each === seat ? GONE : state.fieldOf(each, LEADER)));
  const stepsFrom = (field: number): number =>
    Math.min(
      ...leaders.map((leader) => (leader < 0 || field < 0 ? 50 : distances[field * names.length + leader]!)),
    );
  const isEscort = from === state.fieldOf(seat, LEADER);
  return !isEscort && stepsFrom(to) < stepsFrom(from) ? 70 - stepsFrom(to) : 0;
});
