// Which games have chat that a player has not read. Only the players' room counts, so nothing tells of the spectators'.
import { belongsTo } from "../../engine/match/state.ts";
import type { GameCard, MyGames, MyHistory } from "../../engine/protocol/cards.ts";
import type { ChatMessage, UnreadChat } from "../../engine/protocol/chat.ts";
import { refuse } from "../../engine/protocol/errors.ts";
import { ok, type Result } from "../../engine/result.ts";
import { streamIdOf } from "../event-store/stream-id.ts";
import type { Game } from "../games/game.ts";
import { broadcast, logFailedPush } from "../push/broadcast.ts";
import { checkRateLimit } from "../rate-limit.ts";
import { playersBlockedBy, blockersOf } from "../relations/queries.ts";
import { logFault, type Services } from "../services.ts";
import { isErased, type StoredMessage } from "../stores/chat-store.ts";

const NOT_SEATED = refuse("not-seated", "Only a game's players can mark its chat as read.");
const NO_MESSAGE = refuse("not-found", "This game has no such message.");

/** Makes a player's new message unread for the others, and tells the open pages of those who do not block them. It never fails the message. */
export async function markAsUnread(
  services: Services,
  { id: game, match }: Game,
  message: StoredMessage,
): Promise<void> {
  const { player, at } = message;
  await services.chat
    .markSaid(game, message)
    .catch((error: unknown) => logFault(services, "A message could not be marked as unread", error, {}));
  const people = match.seats.flatMap((seat) => (seat.bot ? [] : [seat.player]));
  const others = [...new Set([...people, ...(match.created.reserved ?? [])])].filter((id) => id !== player);
  const blockers = await blockersOf(services, player, others).catch(logFailedPush(services, game));
  const readers = blockers ? others.filter((reader) => !blockers.has(reader)) : [];
  await Promise.all(
    readers.map((reader) =>
      broadcast(services, streamIdOf("player", reader), () => ({ type: "chat-unread", game, player, at })),
    ),
  );
}

/** Marks the chat as read up to a message, and tells the reader's other devices. Returns that message's time. */
export async function markAsRead(
  services: Services,
  { id: game, match }: Game,
  reader: string,
  message: ChatMessage["id"],
): Promise<Result<number>> {
  if (!belongsTo(match, reader)) return NOT_SEATED;
  const limited = await checkRateLimit(services, "chatReads", reader);
  if (limited) return limited;
  const [at, found] = await Promise.all([
    services.chat.timeOf(game, message),
    services.players.find([reader]),
  ]);
  if (at === undefined) return NO_MESSAGE;
  if (await services.chat.markRead(game, { player: reader, at, erasures: found.get(reader)?.erasures ?? 0 }))
    await broadcast(services, streamIdOf("player", reader), () => ({ type: "chat-read", game, at }));
  return ok(at);
}

const peopleOn = ({ seats, reserved = [] }: GameCard): string[] => [
  ...new Set([...seats.flatMap((seat) => seat?.player ?? []), ...reserved.map(({ id }) => id)]),
];

/** One batch read, one more if anyone has said anything, and two more if any of that is unread. */
async function findUnread(
  services: Services,
  reader: string,
  cards: readonly GameCard[],
): Promise<UnreadChat[]> {
  const { chat, players } = services;
  const said = await chat.lastSaid(
    cards.flatMap((card) =>
      peopleOn(card).flatMap((id) => (id === reader ? [] : [{ game: card.id, player: id }])),
    ),
  );
  const readUntil = await chat.readUntil(
    said.map(({ game }) => game),
    reader,
  );
  const unread = said.filter(({ game, at }) => at > (readUntil.get(game) ?? 0));
  const [speakers, blocked] = await Promise.all([
    players.find(unread.map(({ player }) => player)),
    playersBlockedBy(services, unread.length > 0 ? reader : undefined),
  ]);
  return unread
    .filter(({ player }) => !blocked.has(player))
    .filter((mark) => !speakers.get(mark.player)?.banned && !isErased(mark, speakers.get(mark.player)))
    .map(({ game, player, at }) => ({ game, player, at }));
}

/** A page of a player's games, finished or not, with the marks of unread chat. */
export async function withUnreadChat<Page extends MyHistory & Partial<MyGames>>(
  services: Services,
  reader: string,
  page: Page,
): Promise<Page> {
  const { games, rematches, declined } = page;
  const unread = await findUnread(services, reader, games.concat(rematches ?? [], declined ?? []));
  if (unread.length === 0) return page;
  const marked = (cards?: readonly GameCard[]): GameCard[] | undefined =>
    cards?.map((card) =>
      unread.some(({ game }) => game === card.id) ? { ...card, unreadChat: true } : card,
    );
  return { ...page, games: marked(games), rematches: marked(rematches), declined: marked(declined), unread };
}
