// What every chat does with a message, in a game, a pairing or the lobby.
import type { ChatMessage } from "../../engine/protocol/chat.ts";
import { ok, type Result } from "../../engine/result.ts";
import { checkMuted } from "../players/muted.ts";
import { nameLookup, type NameLookup } from "../players/names.ts";
import { checkRateLimit } from "../rate-limit.ts";
import type { Services } from "../services.ts";
import { isErased, type StoredMessage } from "../stores/chat-store.ts";

const namedMessage = (
  { erasures: _erasures, ...message }: StoredMessage,
  nameOf: NameLookup,
): ChatMessage => ({
  ...message,
  name: nameOf(message.player).name,
});

/** Stores a message, unless its speaker may not write just now. All of a player's chats share one rate limit. */
export async function addMessage(
  services: Services,
  gameOrLobby: string,
  said: Pick<StoredMessage, "room" | "player" | "text">,
): Promise<Result<{ readonly stored: StoredMessage; readonly message: ChatMessage }>> {
  const found = await services.players.find([said.player]);
  const speaker = found.get(said.player);
  const refused =
    checkMuted(speaker, services.now()) ?? (await checkRateLimit(services, "chat", said.player));
  if (refused) return refused;
  const erasures = speaker?.erasures ?? 0;
  const stored = await services.chat.add(gameOrLobby, { ...said, at: services.now(), erasures });
  return ok({ stored, message: namedMessage(stored, nameLookup(found)) });
}

/** The messages with their speakers' names, oldest first, without those that are erased or a banned player's. */
export async function visibleMessages(
  { players }: Services,
  stored: readonly StoredMessage[],
): Promise<ChatMessage[]> {
  const found = await players.find(stored.map(({ player }) => player));
  return stored
    .filter((message) => {
      // A reactor deletes erased messages. They are hidden here even before it has run.
      const speaker = found.get(message.player);
      return !speaker?.banned && !isErased(message, speaker);
    })
    .toSorted((a, b) => a.at - b.at)
    .map((message) => namedMessage(message, nameLookup(found)));
}
