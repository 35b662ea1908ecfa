import { itemAt, seatsFrom } from "../lists.ts";
import { boardOf, fieldInfo, type Field } from "./board.ts";
import type { Options } from "./options.ts";

/** Red, blue, yellow, green, purple and orange. They tell the sides apart and play no part in the rules. */
export const COLOURS = ["R", "B", "Y", "G", "P", "O"] as const;
export type Colour = (typeof COLOURS)[number];

export const OPENINGS = ["rim", "one", "two"] as const;
export type Opening = (typeof OPENINGS)[number];

/** The ordinary pieces that a side has besides its leader. */
export const PIECES = 8;
/** The mana in a crystal. */
export const CRYSTAL = 9;

export interface Side {
  /** `null` before the side opens and after it falls. */
  readonly leader: Field | null;
  /** The fields of its ordinary pieces: HEXes before TRIs, each by number. */
  readonly pieces: readonly Field[];
  readonly reserve: number;
  /** Duel points. */
  readonly points: number;
}

export interface CrystalTurn {
  /** The HEX that the crystal was on. Unspent mana returns to it. */
  readonly from: Field;
  readonly left: number;
  /** The fields of the ordinary pieces that have acted and still live. */
  readonly acted: readonly Field[];
  readonly leaderActed: boolean;
}

export interface HextriPosition extends Options {
  readonly game: "hextri";
  readonly opening: Opening | null;
  readonly toMove: number | null;
  readonly sides: readonly Side[];
  /** The fallen seats, in the order in which they fell. */
  readonly fallen: readonly number[];
  /** The mana on each field. Fields without mana are omitted. */
  readonly mana: Readonly<Record<Field, number>>;
  readonly crystal: CrystalTurn | null;
  /** Moves since a piece last came onto the board or left it. */
  readonly quiet: number;
  /** The seat after whose move no side had a legal action. */
  readonly stalled: number | null;
  readonly colours?: readonly Colour[];
  /** The fallen seats that left the game, in the order in which they left. */
  readonly left?: readonly number[];
  /** Set if the game was ended from outside the rules. It is then ranked by the current position. */
  readonly stopped?: true;
}

export const sideOf = (position: HextriPosition, seat: number): Side => itemAt(position.sides, seat);

export function moverOf({ toMove }: HextriPosition): number {
  if (toMove === null) throw new Error("Nobody is to move in a finished game");
  return toMove;
}

/** The seats that have not fallen, in the order of play from `first` on. */
export const livingSeats = ({ sides, fallen }: HextriPosition, first = 0): number[] =>
  seatsFrom(first, sides.length).filter((seat) => !fallen.includes(seat));

export const manaOn = ({ mana }: HextriPosition, field: Field): number => mana[field] ?? 0;

export const neighboursOf = ({ board }: HextriPosition, field: Field): readonly Field[] =>
  fieldInfo(boardOf(board), field).next;

export const valueOf = ({ board }: HextriPosition, field: Field): number =>
  fieldInfo(boardOf(board), field).value;

export const withSide = (position: HextriPosition, seat: number, change: Partial<Side>): HextriPosition => ({
  ...position,
  sides: position.sides.with(seat, { ...sideOf(position, seat), ...change }),
});

/** Adds mana to a field, or takes it off if `amount` is negative. */
export function addMana(position: HextriPosition, field: Field, amount: number): HextriPosition {
  const { [field]: before = 0, ...others } = position.mana;
  return { ...position, mana: before + amount > 0 ? { ...others, [field]: before + amount } : others };
}
