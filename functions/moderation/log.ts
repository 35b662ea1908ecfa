// The moderation log and its players, as moderators and the host read them.
import type { ModerationEvent } from "../../engine/moderation/events.ts";
import { eventsOn, isHiddenFrom, type ModerationState } from "../../engine/moderation/state.ts";
import type { ModeratedPlayer, ModerationEntry, ModerationLog } from "../../engine/protocol/moderation.ts";
import { ANONYMOUS, type Player } from "../../engine/protocol/players.ts";
import { ok, type Result } from "../../engine/result.ts";
import { currentMute } from "../players/muted.ts";
import { PLAYER_NOT_FOUND } from "../players/player.ts";
import { encodeCursor, type PageStarts } from "../routing/cursor.ts";
import type { Services } from "../services.ts";
import { sortable } from "../stores/lists.ts";
import type { StoredPlayer } from "../stores/player-store.ts";
import { loadModeration } from "./stream.ts";

const PAGE_SIZE = 50;

/** A moderator's id, or `undefined` for the host. */
export type ModeratorOrHost = string | undefined;

export type PlayersById = ReadonlyMap<string, StoredPlayer>;

/** Unlike anyone else, moderators see the name of a banned player. */
export const namedForModerators = (records: PlayersById, id: string): Player => ({
  id,
  name: records.get(id)?.name ?? ANONYMOUS,
});

export function moderatedPlayer(records: PlayersById, id: string, now: number): ModeratedPlayer {
  const record = records.get(id);
  return {
    ...namedForModerators(records, id),
    since: record?.createdAt ?? 0,
    moderator: record?.moderator === true,
    banned: record?.banned === true,
    banReason: record?.banReason,
    nameReset: record?.nameReset,
    ...currentMute(record, now),
  };
}

export const playersIn = (events: readonly ModerationEvent[]): string[] =>
  events.flatMap(({ player, by }) => (by === undefined ? [player] : [player, by]));

export const entryOf = (records: PlayersById, event: ModerationEvent, now: number): ModerationEntry => ({
  event,
  player: moderatedPlayer(records, event.player, now),
  by: event.by === undefined ? undefined : namedForModerators(records, event.by),
});

/** The events that the reader may see, on one player or on all, newest first. */
export const visibleEvents = (
  log: ModerationState,
  reader: ModeratorOrHost,
  player?: string,
): ModerationEvent[] =>
  (player === undefined ? log.events.toArray() : eventsOn(log, player))
    .filter((event) => !isHiddenFrom(reader, event))
    .toReversed();

export async function readLog(
  services: Services,
  reader: ModeratorOrHost,
  { player, cursor, size = PAGE_SIZE }: { player?: string; cursor?: PageStarts; size?: number },
): Promise<Result<ModerationLog>> {
  const { state } = await loadModeration(services);
  const from = Number(cursor?.[0] ?? Infinity);
  const rest = visibleEvents(state, reader, player).filter(({ seq }) => seq <= from);
  const [events, next] = [rest.slice(0, size), rest[size]];
  const records = await services.players.find([
    ...playersIn(events),
    ...(player === undefined ? [] : [player]),
  ]);
  if (player !== undefined && !records.has(player)) return PLAYER_NOT_FOUND;
  const now = services.now();
  return ok({
    entries: events.map((event) => entryOf(records, event, now)),
    player: player === undefined ? undefined : moderatedPlayer(records, player, now),
    cursor: encodeCursor(next && sortable(next.seq)),
  });
}
