// What a game is played under. It is fixed when the game is created.
import * as z from "zod/mini";
import type { Level } from "../bots/levels.ts";
import { between } from "../protocol/read.ts";

export const Clock = z.discriminatedUnion(
  "kind",
  [
    z.strictObject({
      kind: z.literal("fischer"),
      initialSeconds: between(5, 3 * 60 * 60),
      incrementSeconds: between(0, 180),
    }),
    z.strictObject({ kind: z.literal("days"), days: between(1, 14) }),
    z.strictObject({ kind: z.literal("tournament") }),
  ],
  'expected a kind of "fischer", "days" or "tournament"',
);
export type Clock = z.infer<typeof Clock>;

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
