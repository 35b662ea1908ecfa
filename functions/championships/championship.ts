import type { ChampionshipEvent } from "../../engine/championship/events.ts";
import type { Championship } from "../../engine/championship/state.ts";
import { streamIdOf } from "../event-store/stream-id.ts";
import type { Stream } from "../event-store/stream.ts";
import { isId } from "../ids.ts";
import type { Services } from "../services.ts";

/** The stream of a championship that exists. Its `id` is the stream's, which has a prefix. */
export type ChampionshipStream = Stream<Championship, ChampionshipEvent>;

export async function loadChampionship(
  { championships }: Services,
  id: string,
): Promise<ChampionshipStream | undefined> {
  const stream = isId(id) ? await championships.load(streamIdOf("championship", id)) : undefined;
  return stream?.state && { ...stream, state: stream.state };
}
