import { NOT_ORGANISER } from "../../engine/championship/decide.ts";
import { CHAMPIONSHIP_NOT_FOUND } from "../../engine/championship/decider.ts";
import type { ChampionshipEvent } from "../../engine/championship/events.ts";
import { isOrganiserOrDeputy, type Championship } from "../../engine/championship/state.ts";
import { ok, type Result } from "../../engine/result.ts";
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

export async function loadAsOrganiser(
  services: Services,
  id: string,
  player: string,
): Promise<Result<ChampionshipStream>> {
  const stream = await loadChampionship(services, id);
  if (!stream) return CHAMPIONSHIP_NOT_FOUND;
  return isOrganiserOrDeputy(stream.state, player) ? ok(stream) : NOT_ORGANISER;
}
