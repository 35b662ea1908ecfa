// The checks that several commands share: whether a player may act at all.
import { refuse } from "../protocol/errors.ts";
import { ok, type Refused, type Result } from "../result.ts";
import type { Position } from "../rules.ts";
import { departureOf, positionOf, seatOf, statusOf, type Match } from "./state.ts";

export const GAME_OVER = refuse("game-over", "The game is over.");
export const NOT_SEATED = refuse("not-seated", "You have no seat in this game.");
export const CHAMPIONSHIP_GAME = refuse(
  "championship-game",
  "Only the organiser can call off a championship's game.",
);

export interface SeatedPlayer {
  readonly seat: number;
  readonly position: Position;
}

/** The player's seat and the position, if they sit in a game that is being played. */
export function requireSeated(match: Match, player: string): Result<SeatedPlayer> {
  const seat = seatOf(match, player);
  if (seat === undefined) return NOT_SEATED;
  if (statusOf(match) === "over") return GAME_OVER;
  const position = positionOf(match);
  return position
    ? ok({ seat, position })
    : refuse("not-started", "The game has not started: a seat is still free.");
}

/** Like `requireSeated`, but the player must also still be in the game. */
export function requireInPlay(match: Match, player: string): Result<SeatedPlayer> {
  const found = requireSeated(match, player);
  if (!found.ok || match.rules.seatsInPlay(found.value.position).includes(found.value.seat)) return found;
  return departureOf(match, found.value.seat) === "resigned"
    ? refuse("already-resigned", "You have already resigned.")
    : refuse("already-out", "You are already out of this game.");
}

/** Refuses a command whose sender has not seen the current position. `after` is the last event that they saw. */
export function refuseIfStale(
  match: Match,
  { after = match.seq, positionAt = match.positionAt }: { after?: number; positionAt?: number },
): Refused | undefined {
  if (after < match.positionSeq) {
    return refuse("stale", `The position changed at event ${match.positionSeq}, after ${after}.`);
  }
  if (positionAt !== match.positionAt)
    return refuse("stale", `The position is not the one reached at ${positionAt}.`);
  return after > match.seq
    ? refuse("stale", `There is no event ${after}: the log ends at ${match.seq}.`)
    : undefined;
}
