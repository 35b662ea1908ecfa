import type { Chance } from "../chance.ts";
import { itemAt } from "../lists.ts";
import { refuse } from "../protocol/errors.ts";
import { LIMITS } from "../protocol/limits.ts";
import { quote } from "../protocol/read.ts";
import { ok, refused, type Result } from "../result.ts";
import type { Position } from "../rules.ts";
import type { PlayerCommand } from "./commands.ts";
import type { Fact, GameEvent, Joined } from "./events.ts";
import { evolve } from "./evolve.ts";
import { freeColours, hasResigned, positionOf, seatOf, statusOf, type Match } from "./state.ts";

/** All that comes from outside the log. */
export interface Context {
  readonly now: number;
  readonly chance: Chance;
}

type Typed<Type extends PlayerCommand["type"]> = Extract<PlayerCommand, { type: Type }>;

const GAME_OVER = refuse("game-over", "The game is over.");
const NOT_STARTED = refuse("not-started", "The game has not started: a seat is still free.");

/** Answers a command with the events that it causes, or with the reason why it causes none. */
export function decide(match: Match, command: PlayerCommand, { now, chance }: Context): Result<GameEvent[]> {
  const facts = factsOf(match, command, chance);
  return facts.ok ? ok(stamp(match, facts.value, now)) : facts;
}

/** Takes back the last move or resignation. The caller answers for everyone's consent. */
export function takeBack(match: Match, now: number): Result<GameEvent[]> {
  if (statusOf(match) === "over") return GAME_OVER;
  const before = match.steps.at(-2);
  if (!before) return refuse("nothing-to-take-back", "No move has been made.");
  return ok(stamp(match, [{ type: "taken-back", to: before.event.seq }], now));
}

function factsOf(match: Match, command: PlayerCommand, chance: Chance): Result<Fact[]> {
  switch (command.type) {
    case "join":
      return join(match, command, chance);
    case "move":
      return move(match, command, chance);
    case "resign":
      return resign(match, command);
  }
}

function join(match: Match, command: Typed<"join">, chance: Chance): Result<Fact[]> {
  const { rules, created } = match;
  if (command.colour !== undefined && !rules.colours.includes(command.colour)) {
    const known = rules.colours.join(", ");
    return refuse("bad-request", `colour: expected one of ${known}, got ${quote(command.colour)}`);
  }
  if (statusOf(match) === "over") return GAME_OVER;
  if (seatOf(match, command.player) !== undefined) {
    return refuse("already-seated", "You already have a seat in this game.");
  }
  if (match.seats.length === created.players) return refuse("game-full", "Every seat is taken.");
  const free = freeColours(match);
  const colour = command.colour ?? itemAt(free, 0);
  if (!free.includes(colour)) return refuse("colour-taken", `${colour} is taken. Free: ${free.join(", ")}.`);

  const seat = match.seats.length;
  const joined: Joined = { type: "joined", seat, player: command.player, colour, commandId: command.id };
  const seats = [...match.seats, joined];
  if (seats.length < created.players) return ok([joined]);

  const chances: number[] = [];
  const colours = seats.map((taken) => taken.colour);
  const position = rules.start(colours, created.options, (outcomes) => {
    chances.push(outcome(chance, chances.length, seats, outcomes));
    return itemAt(chances, -1);
  });
  return ok([joined, { type: "started", position, chances }]);
}

function move(match: Match, command: Typed<"move">, chance: Chance): Result<Fact[]> {
  const { rules } = match;
  const parsed = rules.parseMove(command.move);
  if (parsed === undefined) {
    const problem = command.move.includes("=") ? "names its own chance" : `is not ${rules.game} notation`;
    return refuse("bad-request", `move: ${quote(command.move)} ${problem}`);
  }
  const player = inPlay(match, command.player);
  if (!player.ok) return player;
  const { seat, position } = player.value;
  if (command.after < match.positionSeq) {
    return refuse("stale", `The position changed at event ${match.positionSeq}, after ${command.after}.`);
  }
  if (command.after > match.seq) {
    return refuse("stale", `There is no event ${command.after}: the log ends at ${match.seq}.`);
  }
  if (position.toMove !== seat) return refuse("not-your-turn", `It is seat ${position.toMove}'s turn.`);
  const broken = rules.check(position, parsed);
  if (broken) return refused(broken);

  const moved = { type: "moved", seat, move: rules.formatMove(parsed) } as const;
  const outcomes = rules.outcomes(position, parsed);
  if (outcomes.length === 0) return ok([moved]);
  return ok([{ ...moved, chance: outcome(chance, match.outcomes, match.seats, outcomes) }]);
}

function resign(match: Match, command: Typed<"resign">): Result<Fact[]> {
  const player = inPlay(match, command.player);
  if (!player.ok) return player;
  const { seat, position } = player.value;
  if (hasResigned(match, seat)) return refuse("already-resigned", "You have already resigned.");
  if (!match.rules.seatsInPlay(position).includes(seat)) {
    return refuse("already-out", "You are already out of this game.");
  }
  return ok([{ type: "resigned", seat }]);
}

/** The player's seat and the position, if they sit in a game that is being played. */
function inPlay(match: Match, player: string): Result<{ seat: number; position: Position }> {
  const seat = seatOf(match, player);
  if (seat === undefined) return refuse("not-seated", "You have no seat in this game.");
  const position = positionOf(match);
  if (!position) return NOT_STARTED;
  return position.toMove === null ? GAME_OVER : ok({ seat, position });
}

function outcome(chance: Chance, n: number, seats: readonly Joined[], outcomes: readonly number[]): number {
  const joinIds = seats.map((seat) => seat.commandId);
  return itemAt(outcomes, chance(n, joinIds, outcomes.length));
}

/** Gives facts their place in the log, and uses the log's last place to stop a game that would outgrow it. */
function stamp(match: Match, facts: readonly Fact[], at: number): GameEvent[] {
  const events = facts.map((fact, index) => ({ seq: match.seq + 1 + index, at, ...fact }));
  const seq = match.seq + events.length + 1;
  const full = seq >= LIMITS.events && statusOf(events.reduce(evolve, match)) === "playing";
  return full ? [...events, { seq, at, type: "stopped" }] : events;
}
