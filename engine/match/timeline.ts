import { itemAt } from "../lists.ts";
import type { Position } from "../rules.ts";
import type { Moved, Stamp } from "./events.ts";
import type { Match } from "./state.ts";

/** A move of the game as it was played. */
export interface PlayedMove<P extends Position = Position> {
  readonly event: Moved & Stamp;
  /** The turn that it belongs to, from 1. A turn may hold several moves. */
  readonly turn: number;
  readonly before: P;
}

/** A started game laid out for replay. */
export interface Timeline {
  readonly moves: readonly PlayedMove[];
  /** `positions[n]` stands after `n` moves and any resignation that came before the next. */
  readonly positions: readonly Position[];
  /** Who resigned, and after how many moves. */
  readonly resignations: readonly { readonly seat: number; readonly after: number }[];
}

export function timelineOf({ rules, steps }: Match): Timeline {
  const moves: PlayedMove[] = [];
  const positions: Position[] = [];
  const resignations: { seat: number; after: number }[] = [];
  let turn = 0;
  let turnGoesOn = false;
  for (const { event, position } of steps) {
    if (event.type === "moved") {
      const before = itemAt(positions, -1);
      if (!turnGoesOn || event.seat !== moves.at(-1)?.event.seat) turn += 1;
      turnGoesOn = rules.turnGoesOn(before, position);
      moves.push({ event, turn, before });
    }
    if (event.type === "resigned") resignations.push({ seat: event.seat, after: moves.length });
    positions[moves.length] = position;
  }
  return { moves, positions, resignations };
}

/** The move counts at which a turn has ended, from the start to the latest move. */
export function turnEnds({ moves }: Timeline): number[] {
  return [0, ...moves.flatMap((move, index) => (moves[index + 1]?.turn === move.turn ? [] : [index + 1]))];
}
