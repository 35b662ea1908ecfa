// Finds the leaders that an opponent could attack or encircle, if its turn came now and it had the best rolls.
import { memoize } from "../memoize.ts";
import { isHex } from "./board.ts";
import { breakCrystal } from "./crystal.ts";
import { canAttackLeader, encirclerAfter } from "./encircling.ts";
import { peacefulFields } from "./fields.ts";
import { CRYSTAL, livingSeats, manaOn, sideOf, type HextriPosition } from "./position.ts";

export interface Threat {
  /** The opponent who makes the threat. */
  readonly by: number;
  /** To `uncover` is to clear a field for a third side, which then encircles. */
  readonly kind: "attack" | "encircle" | "uncover";
  /** Whether the threat takes a crystal turn, because a single action is not enough. */
  readonly needsCrystal: boolean;
}

/**
 * The turns that a side could take: the rest of its current crystal turn, or else an ordinary turn and a new
 * crystal turn.
 */
function turnsOf(position: HextriPosition, seat: number): HextriPosition[] {
  if (position.toMove === seat && position.crystal) return [position];
  const turn = { ...position, toMove: seat, crystal: null };
  const hex = peacefulFields(turn, seat).find((field) => isHex(field) && manaOn(turn, field) >= CRYSTAL);
  return hex ? [turn, breakCrystal(turn, hex)] : [turn];
}

/** The threats to one side's leader, from the next opponent in turn to the last. */
export function threatsTo(position: HextriPosition, victim: number): Threat[] {
  if (sideOf(position, victim).leader === null || position.toMove === null) return [];
  const opponents = livingSeats(position, victim).filter((seat) => seat !== victim);
  return opponents.flatMap((by): Threat[] => {
    for (const turn of turnsOf(position, by)) {
      const needsCrystal = turn.crystal !== null;
      const encircler = encirclerAfter(turn, victim);
      if (encircler !== undefined)
        return [{ by, kind: encircler === by ? "encircle" : "uncover", needsCrystal }];
      if (canAttackLeader(turn, victim)) return [{ by, kind: "attack", needsCrystal }];
    }
    return [];
  });
}

/** The threats to each seat's leader. */
export const threatsIn = memoize((position: HextriPosition): readonly (readonly Threat[])[] =>
  position.sides.map((_, seat) => threatsTo(position, seat)),
);
