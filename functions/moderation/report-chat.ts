// The chat that a report lets a moderator read. The report holds none of it, so that it stays erasable.
import { belongsTo, type Match } from "../../engine/match/state.ts";
import { LOBBY_CHAT, ROOMS, STORED_ROOMS, type ChatMessage } from "../../engine/protocol/chat.ts";
import type { ReportChat } from "../../engine/protocol/moderation.ts";
import { roomsOpenTo } from "../chat/rooms.ts";
import type { Game } from "../games/game.ts";
import { encodeCursor, type PageStarts } from "../routing/cursor.ts";
import type { Services } from "../services.ts";
import { isErased, roomOfId, type StoredMessage } from "../stores/chat-store.ts";
import type { StoredReport } from "../stores/report-store.ts";
import { namedForModerators, type ModeratorOrHost } from "./log.ts";

/** With the longest messages, a page of reports still fits in Lambda's 6 MB. */
const MESSAGES_PER_ROOM = 40;
const MESSAGES_ON_EACH_SIDE = 5;

/**
 * Only one of a game's players can open the players' room to the moderators, and it stays open if they leave. A
 * moderator who plays in the game does not see the spectators' room any sooner than another player would. A report of
 * a message in a pairing's chat opens that chat, and no other.
 */
const roomsOpenedBy = (
  match: Match,
  { reporter, gamePlayers, report }: StoredReport,
  reader: ModeratorOrHost,
): ReportChat["rooms"] =>
  roomOfId(report.message ?? "") === "pairing"
    ? ["pairing"]
    : ROOMS.filter((room) =>
        room === "players"
          ? gamePlayers !== undefined || belongsTo(match, reporter)
          : roomsOpenTo(match, reader).includes(room),
      );

/**
 * Whether the reporter could read this message of the players' room when they filed the report, or can read it now.
 * What someone said before they gave up their seat is hidden from the players, so moderators do not see it either.
 */
function isReadableByReporter(
  { at, reporter, gamePlayers = [] }: StoredReport,
  match: Match,
  message: StoredMessage,
): boolean {
  if (message.at <= at && gamePlayers.includes(message.player)) return true;
  return belongsTo(match, reporter) && belongsTo(match, message.player);
}

/** Oldest first. A banned player's messages are among them. */
async function shownMessages(
  { players }: Services,
  report: StoredReport,
  match: Match | undefined,
  stored: readonly StoredMessage[],
): Promise<ChatMessage[]> {
  const readable = stored.filter(
    (message) =>
      message.room !== "players" ||
      message.id === report.report.message ||
      (match && isReadableByReporter(report, match, message)),
  );
  const speakers = await players.find(readable.map(({ player }) => player));
  return readable
    .filter((message) => !isErased(message, speakers.get(message.player)))
    .toSorted((a, b) => a.at - b.at)
    .map(({ id, room, at, player, text }) => {
      return { id, room, at, player, name: namedForModerators(speakers, player).name, text };
    });
}

/** A page of the reported game's chat. */
export async function readReportChat(
  services: Services,
  report: StoredReport,
  { id, match }: Game,
  reader: ModeratorOrHost,
  cursor?: PageStarts,
): Promise<ReportChat> {
  const rooms = roomsOpenedBy(match, report, reader);
  const pages = await Promise.all(
    STORED_ROOMS.map((room, index) =>
      rooms.includes(room)
        ? services.chat.page(id, room, { size: MESSAGES_PER_ROOM, start: cursor?.[index] })
        : undefined,
    ),
  );
  const stored = pages.flatMap((page) => page?.entries.toReversed() ?? []);
  return {
    rooms,
    messages: await shownMessages(services, report, match, stored),
    cursor: encodeCursor(...pages.map((page) => page?.next)),
  };
}

/** The reported message and those around it, if a message was reported. */
export async function readAround(
  services: Services,
  report: StoredReport,
  game: Game | undefined,
  reader: ModeratorOrHost,
): Promise<ChatMessage[] | undefined> {
  const { game: gameId = LOBBY_CHAT, message } = report.report;
  if (message === undefined) return undefined;
  const rooms: readonly string[] = game ? roomsOpenedBy(game.match, report, reader) : ["lobby"];
  if (!rooms.some((room) => room === roomOfId(message))) return [];
  const stored = await services.chat.around(gameId, message, MESSAGES_ON_EACH_SIDE);
  return shownMessages(services, report, game?.match, stored);
}
