import { MINUTE } from "../../engine/match/clock.ts";
import { streamIdOf } from "../event-store/stream-id.ts";
import type { VersionedPlayer } from "../players/player.ts";
import { broadcastLobbyChat } from "../push/lobby.ts";
import type { Subscriber } from "../subscriptions/subscription.ts";

export const deleteErasedChat: Subscriber<VersionedPlayer> = async (player, { services, queue }) => {
  const { id, erasedAt } = player;
  if (erasedAt === undefined) return;
  await services.chat.removeErased(player);
  // The index of messages by player lags, so this runs once more when it has surely caught up.
  const isRecent = services.now() - erasedAt < MINUTE;
  if (isRecent) await queue.send("worker", { streamId: streamIdOf("player", id) }, 2 * MINUTE);
};

/** A ban, an erasure or a reset name changes what the lobby's chat shows. The push does not say whose it was. */
export const refreshLobbyChat: Subscriber<VersionedPlayer> = async (
  { banned, erasedAt, nameReset },
  { services },
) => {
  const isRecent = (at = -Infinity): boolean => services.now() - at < MINUTE;
  if (!services.isLobbyChatOff && (banned || isRecent(erasedAt) || isRecent(nameReset?.at)))
    await broadcastLobbyChat(services, () => ({ type: "chat-changed" }));
};
