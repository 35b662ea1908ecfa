// Joining a game, and leaving, cancelling or aborting it before everyone has had a turn.
import type { Chance } from "../chance.ts";
import { itemAt, range, without } from "../lists.ts";
import { refuse } from "../protocol/errors.ts";
import { quote } from "../protocol/parse.ts";
import { ok, type Refused, type Result } from "../result.ts";
import { botId, levelAt, seatsForPeople } from "./bot-seats.ts";
import type { CommandOf } from "./commands.ts";
import type { EventData, Joined } from "./events.ts";
import { GAME_OVER, requireInPlay, NOT_SEATED } from "./preconditions.ts";
import { belongsTo, freeColours, hostOf, seatOf, occupantOf, statusOf, type Match } from "./state.ts";

const CHAMPIONSHIP_GAME = refuse(
  "championship-game",
  "Only the organiser can call off a championship's game.",
);

/** Picks the game's `n`th random outcome from `outcomes`. */
export function outcome(
  chance: Chance,
  n: number,
  seats: readonly Joined[],
  outcomes: readonly number[],
): number {
  const joinIds = seats.flatMap((seat) => seat.commandId ?? []);
  return itemAt(outcomes, chance(n, joinIds, outcomes.length));
}

export function join(match: Match, command: CommandOf<"join">, chance: Chance): Result<EventData[]> {
  const { rules, created } = match;
  if (command.colour !== undefined && !rules.colours.includes(command.colour)) {
    const known = rules.colours.join(", ");
    return refuse("bad-request", `colour: expected one of ${known}, got ${quote(command.colour)}`);
  }
  if (statusOf(match) === "over") return GAME_OVER;
  if (seatOf(match, command.player) !== undefined) {
    return refuse("already-seated", "You already have a seat in this game.");
  }
  const botSeat = range(created.players).find((seat) => botId(seat) === command.player);
  const bot = botSeat === undefined ? undefined : levelAt(created, botSeat);
  const firstFree = bot ? botSeat : seatsForPeople(created).find((seat) => !occupantOf(match, seat));
  if (firstFree === undefined) return refuse("game-full", "Every seat is taken.");
  const seat = created.reserved?.indexOf(command.player) ?? firstFree;
  if (seat < 0) return refuse("seats-reserved", "The seats of this game are kept for other players.");
  const free = freeColours(match);
  const colour = command.colour ?? itemAt(free, 0);
  if (!free.includes(colour)) return refuse("colour-taken", `${colour} is taken. Free: ${free.join(", ")}.`);

  const joined: Joined = {
    type: "joined",
    seat,
    player: command.player,
    colour,
    ...(bot ? { bot } : { commandId: command.id }),
  };
  const empty = range(created.players).filter((each) => each !== seat && !occupantOf(match, each));
  if (empty.some((each) => bot || !levelAt(created, each))) return ok([joined]);

  // The remaining bots join together with the last person, so that people get the first choice of colours.
  const bots = empty.map((each, index): Joined => ({
    type: "joined",
    seat: each,
    player: botId(each),
    colour: itemAt(without(free, colour), index),
    bot: levelAt(created, each),
  }));
  const seats = [...match.seats, joined, ...bots].toSorted((a, b) => a.seat - b.seat);
  const chances: number[] = [];
  const colours = seats.map((taken) => taken.colour);
  const position = rules.start(colours, created.options, (outcomes) => {
    chances.push(outcome(chance, chances.length, seats, outcomes));
    return itemAt(chances, -1);
  });
  return ok([joined, ...bots, { type: "started", position, chances }]);
}

function refuseUnlessWaiting(match: Match): Refused | undefined {
  const status = statusOf(match);
  if (status === "waiting") return undefined;
  return status === "over" ? GAME_OVER : refuse("already-started", "The game has started.");
}

export function leave(match: Match, player: string): Result<EventData[]> {
  const seat = seatOf(match, player);
  return seat === undefined ? NOT_SEATED : (refuseUnlessWaiting(match) ?? ok([{ type: "left", seat }]));
}

/** The host withdraws a game that has not started, or a player with a reserved seat declines it. */
export function cancel(match: Match, player: string): Result<EventData[]> {
  const { reserved, championship } = match.created;
  if (!belongsTo(match, player)) return NOT_SEATED;
  const tooLate = refuseUnlessWaiting(match);
  if (tooLate) return tooLate;
  if (championship) return CHAMPIONSHIP_GAME;
  return reserved || hostOf(match) === player
    ? ok([{ type: "cancelled", player }])
    : refuse("not-host", "Only the host can cancel this game. You can leave it.");
}

/** Whether any player of a started game has not had a turn yet. While that is so, the game can be aborted. */
export function awaitsFirstTurn({ rules, steps }: Match): boolean {
  const { position, turns } = itemAt(steps, -1);
  return rules.seatsInPlay(position).some((seat) => turns[seat] === 0);
}

export function abort(match: Match, player: string): Result<EventData[]> {
  const found = requireInPlay(match, player);
  if (!found.ok) return found;
  if (match.created.championship) return CHAMPIONSHIP_GAME;
  return awaitsFirstTurn(match)
    ? ok([{ type: "aborted", reason: "by-player", seat: found.value.seat }])
    : refuse("too-late-to-abort", "Everyone has had a turn. You can resign or offer a draw.");
}
