import type { Cell } from "../hex.ts";
import { itemAt, seatsFrom } from "../lists.ts";
import { TILES, type Colour, type TurnedTile } from "./tiles.ts";

export const HAND_SIZE = 6;

/** A tile on a cell. A move is one placement. */
export interface Placement extends Cell, TurnedTile {}

export interface TantrixPosition {
  readonly game: "tantrix";
  readonly colours: readonly Colour[];
  /** Each seat's hand, in ascending order. Hands are public. */
  readonly hands: readonly (readonly number[])[];
  /** The laid tiles, in the order of play. */
  readonly board: readonly Placement[];
  readonly toMove: number | null;
  readonly freeMoveMade: boolean;
  /** The seats that have left, in the order in which they left. Their hands stay out of play. */
  readonly left?: readonly number[];
  /** Set if the game was ended from outside the rules. It is then ranked by the current position. */
  readonly stopped?: true;
}

/** The bag is every tile that is neither in a hand nor on the board. In ascending order. */
export function bagOf({ hands, board }: TantrixPosition): number[] {
  const out = new Set([...hands.flat(), ...board.map(({ tile }) => tile)]);
  return TILES.filter((tile) => !out.has(tile));
}

export const bagSize = ({ hands, board }: TantrixPosition): number =>
  hands.reduce((size, hand) => size - hand.length, TILES.length - board.length);

export const handOf = (position: TantrixPosition, seat: number): readonly number[] =>
  itemAt(position.hands, seat);

/** The seats still in the game, in the order of play from `first` on. */
export function seatsInPlay({ colours, left = [] }: TantrixPosition, first = 0): number[] {
  return seatsFrom(first, colours.length).filter((seat) => !left.includes(seat));
}
