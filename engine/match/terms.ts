// What a game is played under. It is fixed when the game is created.
import type { Terms as TermsSchema, TypeOf } from "../protocol/fields.ts";

/** What two games share if one is a rematch of the other, and what two players want if they can be paired. */
export type Terms = TypeOf<typeof TermsSchema>;

export function termsOf({ game, players, options, clock, rated = false, bots }: Terms): Terms {
  return { game, players, options, clock, rated, ...(bots && { bots }) };
}

/** A live game is played in one go, so its players are expected to stay online. */
export const isLive = ({ clock }: Pick<Terms, "clock">): boolean => clock?.kind !== "days";
