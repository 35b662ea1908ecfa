// The time on each clock is not stored. It is computed from the times of the events.
import { itemAt, range } from "../lists.ts";
import type { Position } from "../rules.ts";
import type { Clock } from "./clock-terms.ts";
import type { EventMetadata } from "../decider.ts";
import type { StepEventData } from "./events.ts";
import type { Match, Step } from "./state.ts";
import { isLive } from "./terms.ts";

const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const DAY = 24 * 60 * MINUTE;

const TOURNAMENT_MS = 15 * MINUTE;
/** A tournament clock may run below zero for this long, at a penalty in points. */
const OVERTIME_MS = 15 * MINUTE;
const FIRST_TURN_MS = MINUTE;

function fullTime(clock: Clock): number {
  if (clock.kind === "fischer") return clock.initialSeconds * SECOND;
  return clock.kind === "days" ? clock.days * DAY : TOURNAMENT_MS;
}

/** The time on a clock when its flag falls. A tournament clock runs on below zero. */
const timeLeftAtFlag = (clock: Clock): number => (clock.kind === "tournament" ? -OVERTIME_MS : 0);

function afterTurn(clock: Clock, time: number): number {
  if (clock.kind === "fischer") return time + clock.incrementSeconds * SECOND;
  return clock.kind === "days" ? fullTime(clock) : time;
}

/** The seat whose clock is running. A clock starts once its player has had a first turn. */
export function runningSeat({ created, steps }: Match): number | undefined {
  const step = steps.at(-1);
  const seat = step?.position.toMove ?? undefined;
  return created.clock && seat !== undefined && step?.turns[seat] ? seat : undefined;
}

/** The milliseconds on each seat's clock at time `now`. */
export function timesAt(match: Match, now: number): readonly number[] {
  const { clock } = match.created;
  const times = match.steps.at(-1)?.times ?? [];
  const seat = runningSeat(match);
  if (!clock || seat === undefined) return times;
  const spent = Math.max(0, now - match.positionAt);
  return times.with(seat, Math.max(timeLeftAtFlag(clock), itemAt(times, seat) - spent));
}

/** The turns and the clocks after an event that leads to `position`. */
export function clocksAfter(
  match: Match,
  event: StepEventData & EventMetadata,
  position: Position,
): Pick<Step, "turns" | "times"> {
  const { clock, players } = match.created;
  const before = match.steps.at(-1);
  if (!before) {
    const seats = range(players);
    return { turns: seats.map(() => 0), times: clock ? seats.map(() => fullTime(clock)) : [] };
  }
  const times = timesAt(match, event.at);
  if (event.type !== "moved" || match.rules.turnGoesOn(before.position, position)) {
    return { turns: before.turns, times };
  }
  const { seat } = event;
  const getsTimeBonus = clock && runningSeat(match) === seat && position.toMove !== null;
  return {
    turns: before.turns.with(seat, itemAt(before.turns, seat) + 1),
    times: getsTimeBonus ? times.with(seat, afterTurn(clock, itemAt(times, seat))) : times,
  };
}

/** The time at which the seat to move runs out of time, and which limit applies. */
export interface Deadline {
  readonly at: number;
  readonly seat: number;
  readonly kind: "flag" | "first-turn";
}

export function deadlineOf(match: Match): Deadline | undefined {
  const { created, positionAt } = match;
  const step = match.steps.at(-1);
  const seat = step?.position.toMove ?? undefined;
  if (!step || seat === undefined) return undefined;
  if (created.clock && runningSeat(match) === seat) {
    return { at: positionAt + itemAt(step.times, seat) - timeLeftAtFlag(created.clock), seat, kind: "flag" };
  }
  // Only live games from the lobby limit the first turn: strangers should not be kept waiting, but friends
  // may take their time.
  const hasFirstTurnLimit = created.listed && isLive(created) && step.turns[seat] === 0;
  return hasFirstTurnLimit ? { at: positionAt + FIRST_TURN_MS, seat, kind: "first-turn" } : undefined;
}

export const isOverdue = (match: Match, now: number): boolean => now >= (deadlineOf(match)?.at ?? Infinity);

/** The tournament points that pass to the opponent: one when the clock reaches zero, and one for each further minute. */
export const overtimePenalty = (time: number): number => (time > 0 ? 0 : 1 + Math.floor(-time / MINUTE));
