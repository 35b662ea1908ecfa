// The events of a ratings stream. They are stored for ever, and the API does not serve them.
import type { EventMetadata } from "../decider.ts";

/** The result of a rated game. `at` is when the game ended. */
export interface RatedEvent extends EventMetadata {
  readonly type: "rated";
  /** The game's id. */
  readonly game: string;
  /** By seat. */
  readonly players: readonly string[];
  /** The seats by place, best first. */
  readonly places: readonly (readonly number[])[];
  /** The first release did not store this. */
  readonly startedAt?: number;
}

/** A moderator has voided this player's games that had started by `at`, even those whose results come later. */
export interface VoidedEvent extends EventMetadata {
  readonly type: "voided";
  readonly player: string;
}

export type RatingsEvent = RatedEvent | VoidedEvent;
