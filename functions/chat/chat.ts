import { belongsTo } from "../../engine/match/state.ts";
import { ROOMS, type ChatMessage } from "../../engine/protocol/chat.ts";
import type { Chat } from "../../engine/protocol/http.ts";
import { ok, type Result } from "../../engine/result.ts";
import { broadcast } from "../push/broadcast.ts";
import type { Game } from "../games/game.ts";
import { nameLookup, type NameLookup } from "../players/names.ts";
import { checkRateLimit } from "../rate-limit.ts";
import { encodeCursor, type PageStarts } from "../routing/cursor.ts";
import type { Services } from "../services.ts";
import { isErased, type StoredMessage } from "../stores/chat-store.ts";
import { followsRoom, roomOf, roomsOpenTo } from "./rooms.ts";
import { markAsUnread } from "./unread.ts";

const MESSAGES_PER_ROOM = 100;

const namedMessage = (
  { erasures: _erasures, ...message }: StoredMessage,
  nameOf: NameLookup,
): ChatMessage => ({
  ...message,
  name: nameOf(message.player).name,
});

export async function sendMessage(
  services: Services,
  loaded: Game,
  player: string,
  text: string,
): Promise<Result<ChatMessage>> {
  const { id: game, match } = loaded;
  const limited = await checkRateLimit(services, "chat", player);
  if (limited) return limited;
  const found = await services.players.find([player]);
  const [room, erasures] = [roomOf(match, player), found.get(player)?.erasures ?? 0];
  const stored = await services.chat.add(game, { room, at: services.now(), player, text, erasures });
  const message = namedMessage(stored, nameLookup(found));
  await Promise.all([
    broadcast(
      services,
      game,
      () => ({ type: "chat", game, message }),
      (watcher) => followsRoom(watcher, match, room),
    ),
    room === "players" && markAsUnread(services, loaded, stored),
  ]);
  return ok(message);
}

/** A page of the messages that this reader may see, oldest first. The first page has the latest. */
export async function readChat(
  { chat, players }: Services,
  { id, match }: Game,
  reader: string | undefined,
  cursor: PageStarts,
): Promise<Chat> {
  const open = roomsOpenTo(match, reader);
  const pages = await Promise.all(
    ROOMS.map((room, index) =>
      open.includes(room)
        ? chat.page(id, room, { size: MESSAGES_PER_ROOM, start: cursor?.[index] })
        : undefined,
    ),
  );
  // What someone said before they gave up their seat was not meant for whoever takes it next.
  const stored = pages
    .flatMap((page) => page?.entries ?? [])
    .filter(({ room, player }) => room !== "players" || belongsTo(match, player));
  const found = await players.find(stored.map(({ player }) => player));
  const messages = stored
    .filter((message) => {
      // A reactor deletes erased messages. They are hidden here even before it has run.
      const speaker = found.get(message.player);
      return !speaker?.banned && !isErased(message, speaker);
    })
    .toSorted((a, b) => a.at - b.at)
    .map((message) => namedMessage(message, nameLookup(found)));
  // Most games have no chat, and their pages are spared this read.
  const mayHaveUnread =
    reader && belongsTo(match, reader) && messages.some(({ player }) => player !== reader);
  const readUntil = mayHaveUnread ? (await chat.readUntil([id], reader)).get(id) : undefined;
  return { messages, cursor: encodeCursor(...pages.map((page) => page?.next)), readUntil };
}
