// What a pairing's players must be told of its times, as a pure function of its stream and its games.
import type { EventMetadata } from "../../engine/decider.ts";
import type { PairingEvent } from "../../engine/pairing/events.ts";
import type { Schedule } from "../../engine/pairing/schedule.ts";
import type { TimeNotice } from "../../engine/protocol/pairings.ts";
import { eventsAfter } from "../event-store/stream.ts";
import { opponentOf, type ScheduledPairing } from "./pairing.ts";

type StoredNotice = Omit<TimeNotice, "opponent"> & EventMetadata & { readonly player: string };

/** Whether what an event says of its time is still true. */
function stillHolds(
  { agreed, proposals }: Schedule,
  event: Extract<PairingEvent, { time: number }>,
): boolean {
  const latest = proposals.findLast(({ time }) => time === event.time);
  if (event.type === "proposed") return latest?.status === "open" && latest.at === event.at;
  if (event.type === "accepted" || event.type === "reminder-due") return agreed === event.time;
  return latest?.status === event.type;
}

/** Oldest first. There are none once the pairing's games are over or gone. */
export function timeNoticesOf(stream: ScheduledPairing): StoredNotice[] {
  const { state, pairing } = stream;
  if (pairing.unfinished.length === 0) return [];
  return eventsAfter(stream, 0).flatMap((event) => {
    if (event.type === "opened" || !stillHolds(state, event)) return [];
    const { type: change, seq, at, time } = event;
    if (change === "withdrawn") return [];
    const readers = "player" in event ? [opponentOf(pairing, event.player)] : pairing.players;
    return readers.map((player) => ({ player, change, seq, at, time }));
  });
}
