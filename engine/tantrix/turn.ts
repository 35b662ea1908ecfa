// The flow of a game: the deal, forced-free-forced turns, skipping, deadlock and leaving.
import { ascending, itemAt, range } from "../lists.ts";
import type { PickOutcome } from "../rules.ts";
import { boardWith } from "./layout.ts";
import { canPlace, forcedMoves, isForcedMove } from "./moves.ts";
import { bagSize, HAND_SIZE, seatsInPlay, type Placement, type TantrixPosition } from "./position.ts";
import { TILES, type Colour } from "./tiles.ts";

/** Draws six tiles each, one at a time in seat order. Without `firstSeat`, the highest first tile starts. */
export function deal(colours: readonly Colour[], pick: PickOutcome, firstSeat?: number): TantrixPosition {
  const drawn: number[] = [];
  while (drawn.length < HAND_SIZE * colours.length) {
    drawn.push(pick(TILES.filter((tile) => !drawn.includes(tile))));
  }
  const firstTiles = drawn.slice(0, colours.length);
  return {
    game: "tantrix",
    colours,
    hands: range(colours.length).map((seat) =>
      ascending(drawn.filter((_, n) => n % colours.length === seat)),
    ),
    board: [],
    toMove: firstSeat ?? firstTiles.indexOf(Math.max(...firstTiles)),
    freeMoveMade: false,
  };
}

/** Lays a tile, adds the one drawn to the hand, and finds who is to move. */
export function play(position: TantrixPosition, move: Placement, drawn: number | undefined): TantrixPosition {
  const seat = position.toMove;
  if (seat === null) throw new Error("A finished game has no move to play");
  const kept = itemAt(position.hands, seat).filter((tile) => tile !== move.tile);
  const next: TantrixPosition = {
    ...position,
    hands: position.hands.with(seat, drawn === undefined ? kept : ascending([...kept, drawn])),
    board: boardWith(position.board, move),
    freeMoveMade: position.freeMoveMade || !isForcedMove(position, move),
  };
  if (!next.freeMoveMade) return awaitFreeMove(next, seat);
  return forcedMoves(next, seat).length > 0 ? next : awaitFreeMove(next, seat + 1);
}

/** Gives the move to the first seat from `first` on that can place, with its free move still to come. */
function awaitFreeMove(position: TantrixPosition, first: number): TantrixPosition {
  const seats = seatsInPlay(position, first);
  // While the bag has a tile nobody is skipped: a player who cannot place deadlocks the game.
  const candidates = bagSize(position) > 0 ? seats.slice(0, 1) : seats;
  const toMove = candidates.find((seat) => canPlace(position, seat)) ?? null;
  return { ...position, toMove, freeMoveMade: false };
}

/** Comparing `toMove` is not enough: the same seat starts a new turn when everyone else is skipped. */
export function turnGoesOn(before: TantrixPosition, after: TantrixPosition): boolean {
  if (after.toMove !== before.toMove) return false;
  return after.freeMoveMade || (!before.freeMoveMade && isForcedMove(before, itemAt(after.board, -1)));
}

export function leave(position: TantrixPosition, seat: number): TantrixPosition {
  const next = { ...position, left: [...(position.left ?? []), seat] };
  if (seatsInPlay(next).length < 2) return { ...next, toMove: null, freeMoveMade: false };
  return position.toMove === seat ? awaitFreeMove(next, seat + 1) : next;
}

export const stop = (position: TantrixPosition): TantrixPosition => ({
  ...position,
  toMove: null,
  freeMoveMade: false,
  stopped: true,
});

/** Whether the game ended with tiles in the bag, because a player was due a free move and had none. */
export const isDeadlock = (position: TantrixPosition): boolean =>
  position.toMove === null && !position.stopped && bagSize(position) > 0 && seatsInPlay(position).length > 1;
