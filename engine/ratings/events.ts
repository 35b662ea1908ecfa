// The one event of a ratings stream. It is stored for ever, and the API does not serve it.
import type { EventMetadata } from "../decider.ts";

/** A rated game has been counted. `at` is when the game ended. */
export interface RatedEvent extends EventMetadata {
  readonly type: "rated";
  /** The game's id. */
  readonly game: string;
  /** By seat. */
  readonly players: readonly string[];
  /** The seats by place, best first. */
  readonly places: readonly (readonly number[])[];
}
