// What a game is played under. It is fixed when the game is created.
import type { Level } from "../bots/levels.ts";
import type { Clock } from "./clock-terms.ts";

/** What two games share if one is a rematch of the other, and what two players want if they can be paired. */
export interface Terms {
  readonly game: string;
  readonly players: number;
  readonly options?: unknown;
  readonly clock?: Clock;
  readonly rated?: boolean;
  /** The levels of the computer players, who take the last seats. On one device, `null` keeps a seat among them for a person. */
  readonly bots?: readonly (Level | null)[];
}

export function termsOf({ game, players, options, clock, rated = false, bots }: Terms): Terms {
  return { game, players, options, clock, rated, ...(bots && { bots }) };
}

/** Played at one sitting, so that its players are expected to be there. */
export const isLive = ({ clock }: Pick<Terms, "clock">): boolean => clock?.kind !== "days";
