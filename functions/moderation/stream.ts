import type { ModerationEvent } from "../../engine/moderation/events.ts";
import type { ModerationState } from "../../engine/moderation/state.ts";
import { streamIdOf } from "../event-store/stream-id.ts";
import type { Stream } from "../event-store/stream.ts";
import type { Services } from "../services.ts";

/** A site has only this one. */
export const MODERATION_STREAM = streamIdOf("moderation", "site");

export type ModerationStream = Stream<ModerationState, ModerationEvent>;

export const loadModeration = ({ moderation }: Services): Promise<ModerationStream> =>
  moderation.load(MODERATION_STREAM);
