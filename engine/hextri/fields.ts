// Who stands where, and what follows from it: peaceful fields, blocked HEXes and pins.
import { countOf } from "../lists.ts";
import { memoize } from "../memoize.ts";
import { sortFields, type Field } from "./board.ts";
import { manaOn, sideOf, valueOf, type HextriPosition, type Side } from "./position.ts";

/** The field of each of a side's pieces, including the leader. */
export const occupiedFields = ({ leader, pieces }: Side): readonly Field[] =>
  leader === null ? pieces : [leader, ...pieces];

const seatsByField = memoize((sides: readonly Side[]) => {
  const seats = new Map<Field, number[]>();
  for (const [seat, side] of sides.entries()) {
    for (const field of new Set(occupiedFields(side))) seats.set(field, [...(seats.get(field) ?? []), seat]);
  }
  return seats;
});

/** The sides that have a piece on a field, in seat order. */
export const seatsOn = ({ sides }: HextriPosition, field: Field): readonly number[] =>
  seatsByField(sides).get(field) ?? [];

/** How many pieces a side has on a field, its leader included. */
export const strengthOn = (position: HextriPosition, seat: number, field: Field): number =>
  countOf(occupiedFields(sideOf(position, seat)), field);

export const isEmpty = (position: HextriPosition, field: Field): boolean =>
  seatsOn(position, field).length === 0;

export const isBlocked = (position: HextriPosition, field: Field): boolean =>
  seatsOn(position, field).length > 1;

/** The side whose peaceful field this is, if any. */
export const holderOf = (position: HextriPosition, field: Field): number | undefined =>
  isBlocked(position, field) ? undefined : seatsOn(position, field)[0];

export const peacefulFields = (position: HextriPosition, seat: number): Field[] =>
  sortFields(
    [...new Set(occupiedFields(sideOf(position, seat)))].filter((field) => !isBlocked(position, field)),
  );

/** A side's last piece on a blocked HEX may not leave it. */
export const isPinned = (position: HextriPosition, seat: number, field: Field): boolean =>
  isBlocked(position, field) && strengthOn(position, seat, field) === 1;

/** A leader that would be pinned on this field cannot take a second step from it. */
export const wouldPin = (position: HextriPosition, seat: number, field: Field): boolean =>
  !isEmpty(position, field) && strengthOn(position, seat, field) === 0;

/** The fields from which a side can pay a price. */
export const fieldsThatPay = (position: HextriPosition, seat: number, price: number): Field[] =>
  peacefulFields(position, seat).filter((field) => manaOn(position, field) >= price);

/** The mana that producing on a peaceful HEX adds. */
export const yieldOf = (position: HextriPosition, seat: number, hex: Field): number =>
  Math.min(strengthOn(position, seat, hex), valueOf(position, hex));

/** How many of the mover's ordinary pieces on a field can still act in this turn. */
export const readyOn = (position: HextriPosition, seat: number, field: Field): number =>
  countOf(sideOf(position, seat).pieces, field) - countOf(position.crystal?.acted ?? [], field);
