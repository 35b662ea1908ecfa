import { itemAt } from "../lists.ts";
import type { Position } from "../rules.ts";
import type { EventMetadata } from "../decider.ts";
import { isDeparture, type Departed, type Moved } from "./events.ts";
import type { Match } from "./state.ts";

/** A move of the game as it was played. */
export interface PlayedMove<P extends Position = Position> {
  readonly event: Moved & EventMetadata;
  /** The turn that it belongs to, from 1. A turn may hold several moves. */
  readonly turn: number;
  readonly before: P;
}

/** A started game laid out for replay. */
export interface Timeline {
  readonly moves: readonly PlayedMove[];
  /** `positions[n]` is the position after `n` moves, and after any departure before the next move. */
  readonly positions: readonly Position[];
  /** The clocks in each of those positions. */
  readonly times: readonly (readonly number[])[];
  /** Who has left the game, and after how many moves. */
  readonly departures: readonly (Departed & { readonly after: number })[];
}

export function timelineOf({ rules, steps }: Pick<Match, "rules" | "steps">): Timeline {
  const moves: PlayedMove[] = [];
  const positions: Position[] = [];
  const times: (readonly number[])[] = [];
  const departures: (Departed & { after: number })[] = [];
  let turn = 0;
  let turnGoesOn = false;
  for (const step of steps) {
    const { event, position } = step;
    if (event.type === "moved") {
      const before = itemAt(positions, -1);
      if (!turnGoesOn || event.seat !== moves.at(-1)?.event.seat) turn += 1;
      turnGoesOn = rules.turnGoesOn(before, position);
      moves.push({ event, turn, before });
    }
    if (isDeparture(event)) {
      departures.push({ type: event.type, seat: event.seat, after: moves.length });
    }
    positions[moves.length] = position;
    times[moves.length] = step.times;
  }
  return { moves, positions, times, departures };
}

/** The move counts at which a turn has ended, from the start to the latest move. */
export function turnEnds({ moves }: Timeline): number[] {
  return [0, ...moves.flatMap((move, index) => (moves[index + 1]?.turn === move.turn ? [] : [index + 1]))];
}
