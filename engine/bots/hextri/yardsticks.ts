// A simple way to play, against which the levels are measured.
import { DIE } from "../../hextri/battle.ts";
import { legalMoves } from "../../hextri/moves.ts";
import type { Move } from "../../hextri/notation.ts";
import { CRYSTAL, moverOf, sideOf, type HextriPosition } from "../../hextri/position.ts";
import { range } from "../../lists.ts";
import { bestOf, type Means } from "../bot.ts";
import { actionsOf, ATTACK, kindIn, purseOf } from "./actions.ts";
import { asMove } from "./as-move.ts";
import { play } from "./play.ts";
import { CRYSTAL_LEFT, GONE, POINTS, RESERVE, State, TEAM } from "./state.ts";

/** 100 for a duel point, 4 for a piece on the board, 2 for one in reserve, and 1 for each mana up to a crystal. */
function material(state: State, seat: number): number {
  const pieces = range(TEAM).map((piece) => state.fieldOf(seat, piece));
  const mana = purseOf(state, seat) + (seat === state.mover ? state.row[CRYSTAL_LEFT]! : 0);
  return pieces.reduce(
    (sum, field) => sum + (field === GONE ? 0 : field === RESERVE ? 2 : 4),
    100 * state.row[POINTS + seat]! + Math.min(CRYSTAL, mana),
  );
}

/** The mover's material less the others', as high on average as one action can make it. */
export function greedy(position: HextriPosition, { random }: Means): Move {
  if (sideOf(position, moverOf(position)).leader === null) return random.pick(legalMoves(position));
  const state = new State(position);
  const seat = state.mover;
  const leadAfter = (action: number, roll: number): number => {
    play(state, action, roll);
    const lead = range(state.players).reduce(
      (sum, each) => sum + (each === seat ? 1 : -1) * material(state, each),
      0,
    );
    state.undo(0);
    return lead;
  };
  const best = bestOf(actionsOf(state), (action) => {
    const rolls: readonly number[] = kindIn(action) === ATTACK ? DIE : [0];
    return rolls.reduce((sum, roll) => sum + leadAfter(action, roll) / rolls.length, random.fraction() / 8);
  });
  return asMove(state, best);
}
