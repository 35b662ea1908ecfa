import * as z from "zod/mini";
import { ServedEvent } from "../../match/events.ts";
import { STATUSES } from "../../match/state.ts";
import { Absence } from "../absence.ts";
import { described } from "../described.ts";
import { ChatMessage, UnreadChat } from "../chat.ts";
import { Notes } from "../notes.ts";
import { Count, Cursor, Ending, Level, Player, Position, Seats, Terms, Time } from "../fields.ts";
import { GameRatings, OnlinePlayer } from "./players.ts";

export const GameEvent = ServedEvent;

export const Seat = described(
  "It has a `player` or else a `bot`. A bot has its colour from the start of play.",
  z.object({
    player: z.optional(z.string()),
    bot: z.optional(Level),
    name: z.string(),
    colour: z.optional(z.string()),
  }),
);

const GAME = {
  id: z.string(),
  ...Terms.shape,
  seq: described("Of two answers about one game, the one with the higher `seq` is the later.", Count),
  status: z.enum(STATUSES),
  seats: z.array(z.nullable(Seat)),
  reserved: described("By seat, the players for whom the seats are kept.", z.optional(z.array(Player))),
  deadline: described("When the seat to move runs out of time.", z.optional(Time)),
  winners: described("The seats that share first place, once the game is over.", z.nullable(Seats)),
};

export const GameSummary = z.object({
  ...GAME,
  position: z.nullable(Position),
  legalMoves: z.array(z.string()),
  scores: z.array(z.number()),
  times: described("By seat, the milliseconds on its clock at `now`.", z.array(z.number())),
  now: Time,
  absence: z.optional(Absence),
  readyCheck: described("A seat holds only while its player is present.", z.optional(z.boolean())),
  tournamentPoints: z.optional(z.array(z.number())),
  secret: described("Only once the game is over.", z.optional(z.string())),
  laterSecrets: described(
    "The secret of each `restored` event, in order. Present when `secret` is.",
    z.optional(z.array(z.string())),
  ),
});

export const GameCard = described(
  "A game as lists show it. One that has started has `position`, and one with a result also `ending` and `scores`.",
  z.object({
    ...GAME,
    at: described("Of the last change of seats or position.", Time),
    private: z.boolean(),
    championship: z.optional(z.string()),
    championshipName: z.optional(z.string()),
    numberInPairing: described("From 1, if its pairing has several games.", z.optional(Count)),
    ratings: described(
      "By seat, the rating that this game led to, with its `change`, or else the current one. Null for a seat that is free for anyone, and in an unrated game for a player without a rating.",
      GameRatings.shape.seats,
    ),
    toMove: z.nullable(Count),
    asked: described("The seats that have yet to answer an offer of a draw, a takeback or a rematch.", Seats),
    moves: Count,
    declinedBy: described("The seat whose player has declined this challenge.", z.optional(Count)),
    ending: z.optional(Ending),
    absent: described(
      "The seats that have lost, or whose game was called off, because they were gone.",
      z.optional(Seats),
    ),
    scores: z.optional(z.array(z.number())),
    position: z.optional(Position),
    offeredUntil: described("When it leaves the lobby, unless its host is heard from.", z.optional(Time)),
    unreadChat: described(
      "Only in your own lists of games: another player has said something that you have not read.",
      z.optional(z.literal(true)),
    ),
  }),
);

export const Appended = z.object({ events: z.array(GameEvent) });

export const EventPage = z.object({
  events: z.array(GameEvent),
  more: described("While it is true, ask again after the last `seq`.", z.boolean()),
  now: described("The site's time, by which its clocks run.", Time),
  absence: z.optional(Absence),
});

export const Lobby = z.object({
  games: z.array(GameCard),
  playing: z.array(GameCard),
  online: described(
    "On the first page: up to 50 players who are in the lobby or at one of their games, and do not hide.",
    z.optional(z.array(OnlinePlayer)),
  ),
  hasMoreOffers: described("The next page has more `games`.", z.optional(z.literal(true))),
  hasMorePlaying: described("The next page has more `playing`.", z.optional(z.literal(true))),
  onlineCount: described("On the first page: how many such players there are.", z.optional(Count)),
  now: Time,
  cursor: Cursor,
});

export const GameList = z.object({ games: z.array(GameCard), cursor: Cursor });

export const MyHistory = z.extend(GameList, {
  unread: described(
    "Whose chat is unread in the games that have `unreadChat`.",
    z.optional(z.array(UnreadChat)),
  ),
});

export const MyGames = z.extend(MyHistory, {
  rematches: described(
    "Finished games in which you were offered a rematch in the last week, the latest first.",
    z.array(GameCard),
  ),
  declined: described(
    "Your challenges that were declined in the last week, the latest first.",
    z.array(GameCard),
  ),
});

export { ChatMessage, Notes };

const ReadUntil = described("The time of the last message that you have marked as read.", z.optional(Time));

export const Chat = z.object({ messages: z.array(ChatMessage), cursor: Cursor, readUntil: ReadUntil });

export const LobbyChat = z.omit(Chat, { readUntil: true });

export const MarkedRead = z.object({ at: described("The time of that message.", Time) });

export const Said = z.object({ message: ChatMessage });
