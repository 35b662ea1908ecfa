// Which leaders an opponent's next turn could attack or encircle, if it came now and the die were kind.
import { countOf } from "../lists.ts";
import { isHex, type Field } from "./board.ts";
import { breakCrystal } from "./crystal.ts";
import { gapsAround } from "./falls.ts";
import { peacefulFields, readyOn, seatsOn } from "./fields.ts";
import { actions, budgetOf } from "./moves.ts";
import { fieldsNamed, type Move } from "./notation.ts";
import { CRYSTAL, livingSeats, manaOn, sideOf, type HextriPosition } from "./position.ts";
import { resolve } from "./turn.ts";

export interface Threat {
  readonly by: number;
  readonly kind: "attack" | "encircle";
}

/** A 0 removes both pieces, and a 1 is the attacker's best chance to remove the defender alone. */
const rollsFor = (move: Move): (number | undefined)[] => (move.type === "attack" ? [0, 1] : [undefined]);

/** The turns that a side could take: the rest of its crystal turn, or an ordinary one and a crystal's. */
function turnsOf(position: HextriPosition, seat: number): HextriPosition[] {
  if (position.toMove === seat && position.crystal) return [position];
  const turn = { ...position, toMove: seat, crystal: null };
  const hex = peacefulFields(turn, seat).find((field) => isHex(field) && manaOn(turn, field) >= CRYSTAL);
  return hex ? [turn, breakCrystal(turn, hex)] : [turn];
}

/** Each escort has to go first, and any attack may remove one. */
function canAttack(turn: HextriPosition, seat: number, victim: number, field: Field): boolean {
  const attacks = countOf(sideOf(turn, victim).pieces, field) + 1;
  const hasLeader = sideOf(turn, seat).leader === field && !turn.crystal?.leaderActed;
  const attackers = readyOn(turn, seat, field) + Number(hasLeader);
  return attacks <= Math.min(attackers, budgetOf(turn, seat), turn.crystal ? Infinity : 1);
}

function canEncircle(
  turn: HextriPosition,
  seat: number,
  victim: number,
  field: Field,
  tried: Set<string>,
): boolean {
  const gaps = gapsAround(turn, field, seat);
  // One action brings one piece to one field, though it may clear several by felling a third side.
  if (!turn.crystal && gaps.filter((gap) => !seatsOn(turn, gap).includes(seat)).length > 1) return false;
  // The order of a crystal turn's actions hardly matters, so the gaps are closed from the first on.
  const isWorthTrying = (move: Move): boolean => !turn.crystal || fieldsNamed(move).at(-1) === gaps[0];
  return [...actions(turn, seat)].filter(isWorthTrying).some((move) =>
    rollsFor(move).some((roll) => {
      const { position, falls } = resolve(turn, move, roll);
      const fall = falls.find((fallen) => fallen.seat === victim);
      if (fall) return fall.cause === "encircled";
      if (!turn.crystal || position.fallen.includes(seat)) return false;
      const key = JSON.stringify([position.sides, position.crystal]);
      return !tried.has(key) && canEncircle(position, seat, victim, field, tried.add(key));
    }),
  );
}

/** The threats to one side's leader, from the next opponent in turn to the last. */
export function threatsTo(position: HextriPosition, victim: number): Threat[] {
  const { leader } = sideOf(position, victim);
  if (leader === null || position.toMove === null) return [];
  const opponents = livingSeats(position, victim).filter((seat) => seat !== victim);
  return opponents.flatMap((by): Threat[] => {
    const turns = turnsOf(position, by);
    if (turns.some((turn) => canEncircle(turn, by, victim, leader, new Set())))
      return [{ by, kind: "encircle" }];
    return turns.some((turn) => canAttack(turn, by, victim, leader)) ? [{ by, kind: "attack" }] : [];
  });
}
