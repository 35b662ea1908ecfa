import * as z from "zod/mini";
import { ABORT_REASONS, OFFERS } from "../../match/events.ts";
import { STATUSES } from "../../match/state.ts";
import { about } from "../about.ts";
import { ROOMS } from "../chat.ts";
import { Count, Ending, event, Level, Player, Position, Seats, Terms, Time } from "./parts.ts";

export const GameEvent = z.discriminatedUnion("type", [
  event(["created"], {
    ...Terms.shape,
    options: z.unknown(),
    rulesVersion: Count,
    private: z.boolean(),
    commitment: about("The SHA-256 of the secret that decides all chance.", z.string()),
    listed: z.optional(z.boolean()),
    reserved: about("By seat, the only players who may join.", z.optional(z.array(z.string()))),
    reservedNames: z.optional(z.array(z.string())),
    championship: z.optional(z.string()),
  }),
  event(["joined"], {
    seat: Count,
    player: z.string(),
    name: z.string(),
    colour: z.string(),
    commandId: about("A person's, which is mixed into every outcome.", z.optional(z.string())),
    bot: z.optional(Level),
  }),
  event(["left", "resigned", "timed-out"], { seat: Count }),
  event(["cancelled"], { player: about("Absent if the site did it.", z.optional(z.string())) }),
  event(["started"], {
    position: Position,
    chances: about("The tiles dealt, in order, or the seat that the lot picked.", z.array(Count)),
  }),
  event(["moved"], {
    seat: Count,
    move: z.string(),
    chance: about("The tile drawn or the roll.", z.optional(Count)),
  }),
  event(["aborted"], { reason: z.enum(ABORT_REASONS), seat: z.optional(Count) }),
  event(["offered", "accepted", "declined"], { offer: z.enum(OFFERS), seat: Count }),
  event(["drawn", "stopped"], {}),
  event(["taken-back"], { to: about("The event whose position and clocks are restored.", Count) }),
  event(["rematched"], { next: about("The id of the new game.", z.string()) }),
]);

export const Seat = about(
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
  seq: about("Of two answers about one game, the one with the higher `seq` is the later.", Count),
  status: z.enum(STATUSES),
  seats: z.array(z.nullable(Seat)),
  reserved: about("By seat, the players for whom the seats are kept.", z.optional(z.array(Player))),
  deadline: about("When the seat to move runs out of time.", z.optional(Time)),
  winners: about("The seats that share first place, once the game is over.", z.nullable(Seats)),
};

export const GameSummary = z.object({
  ...GAME,
  position: z.nullable(Position),
  legalMoves: z.array(z.string()),
  scores: z.array(z.number()),
  times: about("By seat, the milliseconds on its clock at `now`.", z.array(z.number())),
  now: Time,
  tournamentPoints: z.optional(z.array(z.number())),
  secret: about("Only once the game is over.", z.optional(z.string())),
});

export const GameCard = about(
  "A game as lists show it. One with a result has `ending`, `scores` and `position`.",
  z.object({
    ...GAME,
    at: about("Of the last change of seats or position.", Time),
    private: z.boolean(),
    championship: z.optional(z.string()),
    toMove: z.nullable(Count),
    asked: about("The seats that have yet to answer an offer of a draw or a takeback.", Seats),
    moves: Count,
    ending: z.optional(Ending),
    scores: z.optional(z.array(z.number())),
    position: z.optional(Position),
    offeredUntil: about("When it leaves the lobby, unless its host is heard from.", z.optional(Time)),
  }),
);

export const Appended = z.object({ events: z.array(GameEvent) });

export const EventPage = z.object({
  events: z.array(GameEvent),
  more: about("While it is true, ask again after the last `seq`.", z.boolean()),
  now: about("The site's time, by which its clocks run.", Time),
});

export const Lobby = z.object({ games: z.array(GameCard), playing: z.array(GameCard), now: Time });

export const GameList = z.object({
  games: z.array(GameCard),
  cursor: about("Leads to the next page, if there is one.", z.optional(z.string())),
});

export const ChatMessage = z.object({
  id: z.string(),
  room: z.enum(ROOMS),
  at: Time,
  player: z.string(),
  name: z.string(),
  text: z.string(),
});

export const Chat = z.object({ messages: z.array(ChatMessage) });

export const Said = z.object({ message: ChatMessage });
