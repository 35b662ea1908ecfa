// Turns the search's values, which each seat has for itself, into winning chances that sum to 1.
import { Budget } from "../../bots/budget.ts";
import type { Outlook } from "../../bots/hextri/evaluate.ts";
import { endTurn } from "../../bots/hextri/play.ts";
import { Search } from "../../bots/hextri/search.ts";
import { State } from "../../bots/hextri/state.ts";
import { WEIGHTS, type Weights } from "../../bots/hextri/weights.ts";
import { livingSeats, sideOf, type HextriPosition } from "../../hextri/position.ts";
import { places } from "../../hextri/scoring.ts";
import { itemAt, sum } from "../../lists.ts";
import { sharedAmong } from "../shares.ts";

/** The bots count a draw as a poor result to keep their games lively. Here it is an equal share. */
function outlookWith(confidence: number): Outlook {
  const weights = Object.entries(WEIGHTS).map(([name, weight]) => [name, confidence * weight]);
  return { weights: Object.fromEntries(weights) as Weights, draw: 0 };
}

// Fitted to the results of self-play. Scaling the search's result instead would distort the odds of the die.
const DUEL = outlookWith(1.8);
const CROWD = outlookWith(0.7);

const isDuel = (position: HextriPosition): boolean => livingSeats(position).length === 2;

export const outlookIn = (position: HextriPosition): Outlook => (isDuel(position) ? DUEL : CROWD);

/** The search skips a side that has yet to open, so until all have, its values mean nothing. */
export const isOpening = (position: HextriPosition): boolean =>
  position.toMove !== null && livingSeats(position).some((seat) => sideOf(position, seat).leader === null);

/** A fallen side can still win, but only with more points than any living one has. */
function canWin(position: HextriPosition, seat: number): boolean {
  const living = livingSeats(position);
  if (living.includes(seat)) return true;
  const { points } = sideOf(position, seat);
  return !position.left?.includes(seat) && living.every((other) => points > sideOf(position, other).points);
}

/** A value of -1 is no chance, 0 an equal share among so many sides, and 1 a win. */
const shareFor = (value: number, sides: number): number =>
  (1 + value) / (1 + value + (sides - 1) * (1 - value));

/** With `depth` turns searched. They mean nothing if that has used the budget up. */
export function chancesAt(position: HextriPosition, depth: number, budget = new Budget(Infinity)): number[] {
  const players = position.sides.length;
  const living = livingSeats(position);
  if (position.toMove === null) return sharedAmong(itemAt(places(position), 0), players);
  if (isOpening(position)) return sharedAmong(living, players);
  const state = new State(position);
  // Depth 0 has no budget, so it does without a guess at the rest of a crystal turn.
  if (depth === 0 && state.isCrystalTurn) endTurn(state);
  const { mark } = state;
  const shares = position.sides.map((_, seat) => {
    if (!canWin(position, seat)) return 0;
    const value = new Search(state, seat, outlookIn(position), budget).turn(depth);
    // The search leaves its guess at the rest of a crystal turn on the board.
    state.undo(mark);
    // Among several, each can find itself lost if all are against it, and the shares must not all be 0.
    return shareFor(Math.max(-0.999, Math.min(0.999, value)), living.length);
  });
  const whole = sum(shares);
  return shares.map((share) => share / whole);
}
