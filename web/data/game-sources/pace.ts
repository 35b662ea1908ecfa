import { MINUTE } from "../../../engine/match/clock.ts";
import { hostOf, positionOf, seatOf, statusOf, type Match } from "../../../engine/match/state.ts";
import { isLive } from "../../../engine/match/terms.ts";
import { siteTime } from "../api/site-time.ts";
import type { WatchOptions } from "../socket/live-log.ts";

/** For this long after its last event, a finished game keeps its socket for the chat and a rematch. */
const LINGER_MS = 15 * MINUTE;

/** How closely a guest's page has to follow a game, if it needs a socket at all. */
export function paceOf(
  match: Match,
  guest: string | undefined,
  hasUnsettled: boolean,
): WatchOptions["pace"] | undefined {
  if (statusOf(match) === "over") {
    if (siteTime() - match.at >= LINGER_MS && !hasUnsettled) return undefined;
    return match.offers.rematch && !match.rematch ? "waiting" : "idle";
  }
  if (!isLive(match.created)) return "idle";
  if (match.created.listed && statusOf(match) === "waiting" && hostOf(match) === guest) return "hosting";
  const seat = seatOf(match, guest);
  return seat === undefined || positionOf(match)?.toMove !== seat ? "waiting" : "idle";
}
