// The bookkeeping of a crystal turn: how much of the nine mana is left, and which pieces have acted.
import { without } from "../lists.ts";
import { sortFields, type Field } from "./board.ts";
import type { Move } from "./notation.ts";
import { addMana, CRYSTAL, type CrystalTurn, type HextriPosition } from "./position.ts";

export const breakCrystal = (position: HextriPosition, from: Field): HextriPosition => ({
  ...addMana(position, from, -CRYSTAL),
  crystal: { from, left: CRYSTAL, acted: [], leaderActed: false },
});

/** Whether any piece has acted. A player may end a crystal turn only after that. */
export const hasActed = ({ left, leaderActed }: CrystalTurn): boolean => left < CRYSTAL || leaderActed;

/**
 * Pays for an action, and marks its piece as having acted. The piece is identified by the field where it ends
 * up.
 */
export function recordAction(crystal: CrystalTurn, move: Move, price: number): CrystalTurn {
  const paid = { ...crystal, left: crystal.left - price };
  if (move.type === "lead" || (move.type === "attack" && move.byLeader))
    return { ...paid, leaderActed: true };
  if (move.type === "attack") return { ...paid, acted: sortFields([...crystal.acted, move.on]) };
  return "to" in move ? { ...paid, acted: sortFields([...crystal.acted, move.to]) } : paid;
}

/** Drops an ordinary piece from `acted` after it was removed in its own attack. */
export const removeFromActed = (crystal: CrystalTurn, field: Field): CrystalTurn => ({
  ...crystal,
  acted: without(crystal.acted, field),
});

/** Unspent mana returns to the HEX that the crystal was on. */
export const endCrystalTurn = (position: HextriPosition): HextriPosition =>
  position.crystal
    ? { ...addMana(position, position.crystal.from, position.crystal.left), crystal: null }
    : position;
