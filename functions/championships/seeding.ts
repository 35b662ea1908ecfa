import type { Championship } from "../../engine/championship/state.ts";
import { loadRatings } from "../ratings/rows.ts";
import type { Services } from "../services.ts";

/** The ratings of the entrants who have one in the championship's kind of game. */
export async function loadEntrantRatings(
  { views }: Services,
  { opened, entrants }: Championship,
): Promise<Map<string, number>> {
  const { game } = opened.terms;
  const ratingOf = await loadRatings(views, [game], entrants);
  return new Map(
    entrants.flatMap((player) => {
      const found = ratingOf(game, player);
      return found ? [[player, found.rating]] : [];
    }),
  );
}
