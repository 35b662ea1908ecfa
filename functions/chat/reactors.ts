import { MINUTE } from "../../engine/match/clock.ts";
import { streamIdOf } from "../event-store/stream-id.ts";
import type { VersionedPlayer } from "../players/player.ts";
import type { Subscriber } from "../subscriptions/subscription.ts";

export const deleteErasedChat: Subscriber<VersionedPlayer> = async (player, { services, queue }) => {
  const { id, erasedAt } = player;
  if (erasedAt === undefined) return;
  await services.chat.removeErased(player);
  // The index of messages by player lags, so this runs once more when it has surely caught up.
  const isRecent = services.now() - erasedAt < MINUTE;
  if (isRecent) await queue.send("worker", { streamId: streamIdOf("player", id) }, 2 * MINUTE);
};
