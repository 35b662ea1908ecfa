// What can happen in a game. These are stored for ever: add to them, and never change a meaning.
import type { Position, Rules } from "../rules.ts";

export interface Stamp {
  /** 1, 2, 3, … without gaps. */
  readonly seq: number;
  /** Milliseconds since 1970. */
  readonly at: number;
}

export interface Created {
  readonly type: "created";
  readonly game: string;
  readonly rulesVersion: number;
  readonly players: number;
  readonly options: unknown;
  readonly private: boolean;
  /** The SHA-256 of the secret that decides all chance in this game. */
  readonly commitment: string;
}

export interface Joined {
  readonly type: "joined";
  readonly seat: number;
  readonly player: string;
  readonly colour: string;
  /** Chosen by the player after the commitment was fixed, and mixed into every outcome. */
  readonly commandId: string;
}

export interface Started {
  readonly type: "started";
  readonly position: Position;
  /** The outcomes that led to the position, such as the tiles dealt, in order. */
  readonly chances: readonly number[];
}

export interface Moved {
  readonly type: "moved";
  readonly seat: number;
  readonly move: string;
  /** The tile drawn or the die rolled, so that a fold needs no secret. */
  readonly chance?: number;
}

export interface Resigned {
  readonly type: "resigned";
  readonly seat: number;
}

/** Play returns to the position that event `to` led to. What came after stays in the log. */
export interface TakenBack {
  readonly type: "taken-back";
  readonly to: number;
}

/** The log is full. The game ends and is ranked as it stands. */
export interface Stopped {
  readonly type: "stopped";
}

/** An event before it has its place in the log. */
export type Fact = Created | Joined | Started | Moved | Resigned | TakenBack | Stopped;

export type GameEvent = Fact & Stamp;

/** Stored events hold ids alone, so that a name can change. It is filled in when they are served. */
export type ServedEvent = Exclude<GameEvent, Joined> | (Joined & Stamp & { readonly name: string });

export function withName(event: GameEvent, nameOf: (player: string) => string): ServedEvent {
  return event.type === "joined" ? { ...event, name: nameOf(event.player) } : event;
}

/** The move that an event holds. It was legal when it was stored, so one that does not parse is a fault. */
export function moveIn<Move>(rules: Rules<Position, Move>, event: Moved & Stamp): Move {
  const move = rules.parseMove(event.move);
  if (move === undefined) throw new Error(`Event ${event.seq} holds no ${rules.game} move`);
  return move;
}

/** The players' names, by seat. */
export const namesIn = (events: readonly ServedEvent[]): string[] =>
  events.flatMap((event) => (event.type === "joined" ? [event.name] : []));
