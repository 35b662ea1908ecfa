// A game's terms are its settings. They are fixed when it is created, except that its host can change `bots`
// until it starts.
import type { Terms as TermsSchema, TypeOf } from "../protocol/fields.ts";

/** A rematch has the same terms as its original, and two players can be paired if they want the same terms. */
export type Terms = TypeOf<typeof TermsSchema>;

export function termsOf({ game, players, options, clock, rated = false, bots }: Terms): Terms {
  return { game, players, options, clock, rated, ...(bots && { bots }) };
}

/** A live game is played in one go, so its players are expected to stay online. */
export const isLive = ({ clock }: Pick<Terms, "clock">): boolean => clock?.kind !== "days";
