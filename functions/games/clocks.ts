// Reads a game's clocks together with the site's outages, which its log may not have yet.
import { isOverdue } from "../../engine/match/deadline.ts";
import { evolve } from "../../engine/match/evolve.ts";
import { missingInterruptions } from "../../engine/match/interruptions.ts";
import type { Match } from "../../engine/match/state.ts";
import type { Services } from "../services.ts";

/** Whether `check-clock` has something to record: an outage, or a deadline that has passed. */
export function needsClockCheck({ now, outagesAt }: Services, match: Match): boolean {
  const time = now();
  return isOverdue(match, time) || missingInterruptions(match, outagesAt(time), time).length > 0;
}

/** The game as it will be once its outages are recorded. Use it only to read the clocks. */
export const afterOutages = ({ outagesAt }: Services, match: Match, now: number): Match =>
  missingInterruptions(match, outagesAt(now), now).reduce(evolve, match);
