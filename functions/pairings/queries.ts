import type { PairingEvent } from "../../engine/pairing/events.ts";
import type { Schedule } from "../../engine/pairing/schedule.ts";
import { streamIdOf } from "../event-store/stream-id.ts";
import type { Stream } from "../event-store/stream.ts";
import type { Services } from "../services.ts";

/** The stream of a pairing for which a time has been proposed. Its `id` is the stream's, which has a prefix. */
export type ScheduleStream = Stream<Schedule, PairingEvent>;

export async function loadSchedule(
  { pairings }: Services,
  pairingId: string,
): Promise<ScheduleStream | undefined> {
  const stream = await pairings.load(streamIdOf("pairing", pairingId));
  return stream.state && { ...stream, state: stream.state };
}

/** Who has proposed which times and when, oldest first, and the agreed time if there is one. It is one read. */
export async function loadProposals(
  services: Services,
  pairingId: string,
): Promise<Pick<Schedule, "proposals" | "agreed">> {
  const { proposals = [], agreed } = (await loadSchedule(services, pairingId))?.state ?? {};
  return { proposals, agreed };
}
