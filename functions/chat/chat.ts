import { belongsTo, statusOf, type Match } from "../../engine/match/state.ts";
import { ROOMS, type ChatMessage, type Room } from "../../engine/protocol/chat.ts";
import { ok, type Result } from "../../engine/result.ts";
import { BANNED } from "../routing/authenticate.ts";
import { broadcast } from "../push/broadcast.ts";
import type { Game } from "../games/game.ts";
import { nameLookup } from "../players/names.ts";
import { checkRateLimit } from "../rate-limit.ts";
import type { Services } from "../services.ts";
import { hasErased } from "../stores/player-store.ts";

const MESSAGES_PER_ROOM = 100;

const roomOf = (match: Match, player: string | undefined): Room =>
  belongsTo(match, player) ? "players" : "spectators";

/** During a game, players and spectators each see only their own room, so that nobody can advise a player. */
const roomsOpenTo = (match: Match, player: string | undefined): readonly Room[] =>
  statusOf(match) === "over" ? ROOMS : [roomOf(match, player)];

export async function sendMessage(
  services: Services,
  { id: game, match }: Game,
  player: string,
  text: string,
): Promise<Result<ChatMessage>> {
  const found = await services.players.find([player]);
  // A token is cached for a while, but a ban must stop chat at once.
  const refusal = found.get(player)?.banned ? BANNED : await checkRateLimit(services, "chat", player);
  if (refusal) return refusal;
  const room = roomOf(match, player);
  const stored = await services.chat.add(game, { room, at: services.now(), player, text });
  const message = { ...stored, name: nameLookup(found)(player).name };
  await broadcast(
    services,
    game,
    () => ({ type: "chat", game, message }),
    (watcher) => watcher.social === true && roomsOpenTo(match, watcher.player).includes(room),
  );
  return ok(message);
}

/** The latest messages that this reader may see, oldest first. */
export async function readChat(
  { chat, players }: Services,
  { id, match }: Game,
  reader: string | undefined,
): Promise<ChatMessage[]> {
  const rooms = await Promise.all(
    roomsOpenTo(match, reader).map((room) => chat.latest(id, room, MESSAGES_PER_ROOM)),
  );
  const found = await players.find(rooms.flat().map(({ player }) => player));
  return rooms
    .flat()
    .filter(({ player, at }) => {
      // A reactor deletes erased messages. They are hidden here even before it has run.
      const speaker = found.get(player);
      return !speaker?.banned && !hasErased(speaker, at);
    })
    .toSorted((a, b) => a.at - b.at)
    .map((message) => ({ ...message, name: nameLookup(found)(message.player).name }));
}
