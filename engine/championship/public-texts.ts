// A moderator can hide what has been written in a championship. The log keeps it, so every answer goes through these.
import { HIDDEN_NAME } from "./constants.ts";
import type { ChampionshipEvent } from "./events.ts";
import type { Championship } from "./state.ts";

export const publicNameOf = ({ opened, isHidden }: Championship): string =>
  isHidden ? HIDDEN_NAME : opened.name;

/** While the championship is hidden, an event has no description, and its reason or notice is empty. */
export function publicEventOf({ isHidden }: Championship, event: ChampionshipEvent): ChampionshipEvent {
  if (!isHidden) return event;
  return {
    ...event,
    ...("name" in event && { name: HIDDEN_NAME }),
    ...("description" in event && { description: undefined }),
    ...("text" in event && { text: "" }),
    ...("reason" in event && event.reason !== undefined && { reason: "" }),
  };
}
