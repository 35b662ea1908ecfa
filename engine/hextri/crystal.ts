// A crystal turn's own books: the nine mana, and who has acted.
import { without } from "../lists.ts";
import { inOrder, type Field } from "./board.ts";
import type { Move } from "./notation.ts";
import { addMana, CRYSTAL, type CrystalTurn, type HextriPosition } from "./position.ts";

export const breakCrystal = (position: HextriPosition, from: Field): HextriPosition => ({
  ...addMana(position, from, -CRYSTAL),
  crystal: { from, left: CRYSTAL, acted: [], leaderActed: false },
});

/** The turn can be ended by choice only after an action. */
export const hasActed = ({ left, leaderActed }: CrystalTurn): boolean => left < CRYSTAL || leaderActed;

/** Pays for an action, and notes the piece that makes it on the field where that piece ends up. */
export function noteAction(crystal: CrystalTurn, move: Move, price: number): CrystalTurn {
  const paid = { ...crystal, left: crystal.left - price };
  if (move.type === "lead" || (move.type === "attack" && move.byLeader))
    return { ...paid, leaderActed: true };
  if (move.type === "attack") return { ...paid, acted: inOrder([...crystal.acted, move.on]) };
  return "to" in move ? { ...paid, acted: inOrder([...crystal.acted, move.to]) } : paid;
}

/** Strikes off an ordinary piece that has been removed in its own attack. */
export const forgetActor = (crystal: CrystalTurn, field: Field): CrystalTurn => ({
  ...crystal,
  acted: without(crystal.acted, field),
});

/** What is left goes back to the HEX that the crystal lay on. */
export const endCrystalTurn = (position: HextriPosition): HextriPosition =>
  position.crystal
    ? { ...addMana(position, position.crystal.from, position.crystal.left), crystal: null }
    : position;
