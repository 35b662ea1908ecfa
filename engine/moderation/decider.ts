// A site has one moderation log. It holds every action of its moderators and its host.
import { List, Map as ImmutableMap, Set as ImmutableSet } from "immutable";
import { assertFollows, throwUnknownEvent, type Decider } from "../decider.ts";
import { decide, type ActionRequest } from "./decide.ts";
import type { ModerationEvent } from "./events.ts";
import type { ModerationState } from "./state.ts";

function evolve(log: ModerationState, event: ModerationEvent): ModerationState {
  assertFollows(log.events.size, event);
  const next = {
    ...log,
    events: log.events.push(event),
    byPlayer: log.byPlayer.update(event.player, List(), (events) => events.push(event)),
  };
  switch (event.type) {
    case "report-closed":
      return { ...next, closedReports: log.closedReports.add(event.report) };
    case "appointed":
    case "dismissed":
    case "message-removed":
    case "name-reset":
    case "muted":
    case "unmuted":
    case "banned":
    case "ban-lifted":
    case "ratings-voided":
    case "championship-hidden":
    case "championship-shown":
      return next;
    default:
      return throwUnknownEvent(event);
  }
}

export const moderationDecider: Decider<ModerationState, ActionRequest, ModerationEvent> = {
  initialState: { events: List(), byPlayer: ImmutableMap(), closedReports: ImmutableSet() },
  decide,
  evolve,
};
