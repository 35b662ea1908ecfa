import { capacityOf } from "../../../../engine/championship/phases.ts";
import type { ChampionshipPage } from "../../../../engine/protocol/cards.ts";

/** One that was opened without `phases` takes no account of ratings. Its page shows that only by its smaller capacity. */
export const usesRatings = ({ capacity, phases }: ChampionshipPage): boolean =>
  capacity === capacityOf(phases);
