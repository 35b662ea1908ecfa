import type { List, Map as ImmutableMap, Set as ImmutableSet } from "immutable";
import type { ModerationEvent } from "./events.ts";

/** The folded moderation log. Its collections are persistent, because they only ever grow. */
export interface ModerationState {
  readonly events: List<ModerationEvent>;
  /** The same events, by the player whom they concern. */
  readonly byPlayer: ImmutableMap<string, List<ModerationEvent>>;
  readonly closedReports: ImmutableSet<string>;
}

export const eventsOn = ({ byPlayer }: ModerationState, player: string): ModerationEvent[] =>
  byPlayer.get(player)?.toArray() ?? [];

/** Nobody is shown that they have been reported, since the reason for closing the report could tell by whom. */
export const isHiddenFrom = (reader: string | undefined, { type, player }: ModerationEvent): boolean =>
  type === "report-closed" && player === reader;
