import type { Position, Rules } from "../rules.ts";
import type { Created, Joined, Moved, Resigned, Stamp, Started, Stopped } from "./events.ts";

/** An event that changed the position, and the position that it led to. */
export interface Step {
  readonly event: (Started | Moved | Resigned | Stopped) & Stamp;
  readonly position: Position;
}

/** A game as folded from its events. Never stored: the log is the only truth. */
export interface Match {
  readonly rules: Rules;
  readonly created: Created & Stamp;
  /** Of the last event. */
  readonly seq: number;
  /** The taken seats, in order. */
  readonly seats: readonly Joined[];
  /** The line of play from the start to now, without what was taken back. */
  readonly steps: readonly Step[];
  /** Of the last event that changed the position. A move made without having seen it is stale. */
  readonly positionSeq: number;
  /** How often chance has spoken, taken-back outcomes included. */
  readonly outcomes: number;
}

export type Status = "waiting" | "playing" | "over";

export const positionOf = (match: Match): Position | undefined => match.steps.at(-1)?.position;

export function statusOf(match: Match): Status {
  const position = positionOf(match);
  if (!position) return "waiting";
  return position.toMove === null ? "over" : "playing";
}

export const seatOf = (match: Match, player: string | undefined): number | undefined =>
  match.seats.find((seat) => seat.player === player)?.seat;

export const freeColours = ({ rules, seats }: Match): string[] =>
  rules.colours.filter((colour) => !seats.some((seat) => seat.colour === colour));

export const hasResigned = (match: Match, seat: number): boolean =>
  match.steps.some(({ event }) => event.type === "resigned" && event.seat === seat);
