// The fall of a leader, and the removal of its side.
import type { Field } from "./board.ts";
import { holderOf, occupiedFields } from "./fields.ts";
import { addMana, livingSeats, neighboursOf, sideOf, withSide, type HextriPosition } from "./position.ts";
import { isDecided } from "./scoring.ts";

export interface Fall {
  readonly seat: number;
  /** The side that gains the duel point. */
  readonly by: number;
  readonly cause: "battle" | "encircled";
}

/** A position, and the leaders that fell on the way to it. */
export interface PositionWithFalls {
  readonly position: HextriPosition;
  readonly falls: readonly Fall[];
}

/** Each piece of the side leaves 1 mana where it stood. Its reserve leaves nothing. */
export function turnToMana(position: HextriPosition, seat: number): HextriPosition {
  const withMana = occupiedFields(sideOf(position, seat)).reduce(
    (next, field) => addMana(next, field, 1),
    position,
  );
  const emptied = withSide(withMana, seat, { leader: null, pieces: [], reserve: 0 });
  return { ...emptied, fallen: [...position.fallen, seat] };
}

export function applyFall({ position, falls }: PositionWithFalls, fall: Fall): PositionWithFalls {
  const scored = withSide(position, fall.by, { points: sideOf(position, fall.by).points + 1 });
  return { position: turnToMana(scored, fall.seat), falls: [...falls, fall] };
}

/** The neighbours of a field that a side would still have to hold in peace to encircle it. */
export const gapsAround = (position: HextriPosition, field: Field, seat: number): Field[] =>
  neighboursOf(position, field).filter((next) => holderOf(position, next) !== seat);

/** The opponent that holds every neighbour of this side's leader in peace, if one does. */
function encircler(position: HextriPosition, seat: number): number | undefined {
  const { leader } = sideOf(position, seat);
  if (leader === null) return undefined;
  const [first, ...others] = neighboursOf(position, leader).map((next) => holderOf(position, next));
  return first !== seat && others.every((holder) => holder === first) ? first : undefined;
}

/** Removes encircled leaders one at a time, the mover's last, because one fall can cause or prevent another. */
export function encircle(state: PositionWithFalls, mover: number): PositionWithFalls {
  if (isDecided(state.position)) return state;
  for (const seat of livingSeats(state.position, mover + 1)) {
    const by = encircler(state.position, seat);
    if (by !== undefined) return encircle(applyFall(state, { seat, by, cause: "encircled" }), mover);
  }
  return state;
}
