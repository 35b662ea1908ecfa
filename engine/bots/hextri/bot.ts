import { legalMoves } from "../../hextri/moves.ts";
import type { Move } from "../../hextri/notation.ts";
import { hasRoom, openingFields, openingOn } from "../../hextri/openings.ts";
import { livingSeats, moverOf, OPENINGS, sideOf } from "../../hextri/position.ts";
import type { HextriPosition, Opening } from "../../hextri/position.ts";
import { play } from "../../hextri/turn.ts";
import { bestOf, type Bot, type Choice, type Means } from "../bot.ts";
import { Budget } from "../budget.ts";
import type { Level } from "../levels.ts";
import { asMove } from "./as-move.ts";
import { bestAction, type Style } from "./deepening.ts";
import { Search } from "./search.ts";
import { State } from "./state.ts";
import { WEIGHTS } from "./weights.ts";
import { greedy, raider } from "./yardsticks.ts";

/** A draw is scored as a poor result, so that both sides take risks rather than move back and forth. */
const SOUND = { weights: WEIGHTS, draw: -0.4 };

const STYLES: Record<Level, Style> = {
  // Level 1 builds up its own side, is slow to attack, and usually ignores what the others do.
  1: { ...SOUND, weights: { ...WEIGHTS, nearestToPrey: 0 }, lapses: 0.85, depth: 0, error: 0.06 },
  // Level 2 sees threats, but not the reply to its own move.
  2: { ...SOUND, depth: 0, error: 0.025 },
  3: { ...SOUND, depth: 1, error: 0.02 },
  4: { ...SOUND, depth: 3, error: 0.025 },
  5: { ...SOUND, depth: 20, error: 0.002 },
};

const openingsIn = (position: HextriPosition): Opening[] =>
  OPENINGS.filter((opening) => hasRoom(position, opening));

/**
 * The first player picks an opening and a field at random, for variety. The others search, given where their
 * rivals stand.
 */
function open(position: HextriPosition, style: Style, { random, budget }: Means): Move {
  if (position.sides.every(({ leader }) => leader === null)) {
    const opening = position.opening ?? random.pick(openingsIn(position));
    const fields = openingFields(position).filter((field) => openingOn(position, field) === opening);
    return { type: "open", to: random.pick(fields) };
  }
  const time = budget.stage(Infinity);
  const looks = legalMoves(position).map((move) => {
    const search = new Search(new State(play(position, move, undefined)), moverOf(position), style, time);
    return { move, glance: search.turn(0), value: search.turn(Math.min(3, style.depth)) };
  });
  const worth = time.isSpent ? "glance" : "value";
  return bestOf(looks, (look) => look[worth] + random.error() * (style.error + 0.01)).move;
}

function choose(position: HextriPosition, level: Level, means: Means): Choice<Move> {
  if (sideOf(position, moverOf(position)).leader === null)
    return { move: open(position, STYLES[level], means) };
  const state = new State(position);
  return { move: asMove(state, bestAction(state, STYLES[level], means).action) };
}

function chances(position: HextriPosition, seat: number): number {
  const living = livingSeats(position);
  if (living.some((each) => sideOf(position, each).leader === null)) return 1 / living.length;
  return (1 + new Search(new State(position), seat, SOUND, new Budget(Infinity)).turn(2)) / living.length;
}

export const hextriBot: Bot<HextriPosition, Move> = {
  game: "hextri",
  nodes: { 1: 1, 2: 1, 3: 5000, 4: 6000, 5: 120_000 },
  choose,
  chances,
  yardsticks: { greedy, raider },
  openings: (start) =>
    Object.fromEntries(openingsIn(start).map((opening) => [opening, { ...start, opening }])),
};
