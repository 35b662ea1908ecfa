// What can happen in a game. These are stored for ever: add to them, and never change a meaning.
import type { Level } from "../bots/levels.ts";
import type { Position, Play } from "../rules.ts";
import { botName } from "./bot-seats.ts";
import type { Clock } from "./clock-terms.ts";
import type { Terms } from "./terms.ts";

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
  readonly clock?: Clock;
  readonly rated?: boolean;
  readonly bots?: Terms["bots"];
  /** Its free seats are offered in the lobby. */
  readonly listed?: boolean;
  /** By seat, the only people who may join. */
  readonly reserved?: readonly string[];
  /** The id of the championship that it is a pairing of. */
  readonly championship?: string;
}

export interface Joined {
  readonly type: "joined";
  readonly seat: number;
  readonly player: string;
  readonly colour: string;
  /** Chosen by a person after the commitment was fixed, and mixed into every outcome. */
  readonly commandId?: string;
  /** In its place, the level of a computer player. */
  readonly bot?: Level;
}

/** Before the start. The seat is free again. */
export interface Left {
  readonly type: "left";
  readonly seat: number;
}

/** Before the start, by a player or by the site. There will be no game. */
export interface Cancelled {
  readonly type: "cancelled";
  readonly player?: string;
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

/** The seat is out of the game, which goes on if two others are left. */
export interface Departed {
  readonly type: "resigned" | "timed-out";
  readonly seat: number;
}

export const ABORT_REASONS = ["by-player", "no-first-turn", "forfeit"] as const;

/** The game ends without a result. `seat` asked for that, or missed its first turn. */
export interface Aborted {
  readonly type: "aborted";
  readonly reason: (typeof ABORT_REASONS)[number];
  readonly seat?: number;
}

export const OFFERS = ["draw", "takeback", "rematch"] as const;
export type OfferKind = (typeof OFFERS)[number];

/** A seat makes an offer, agrees to one, or ends one. */
export interface Negotiated {
  readonly type: "offered" | "accepted" | "declined";
  readonly offer: OfferKind;
  readonly seat: number;
}

/** All who are still in the game share first place, by agreement. */
export interface Drawn {
  readonly type: "drawn";
}

/** The agreed rematch is ready to be joined. */
export interface Rematched {
  readonly type: "rematched";
  readonly next: string;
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

/** Those that lead to a new position. */
export type StepFact = Started | Moved | Departed | Drawn | Aborted | Stopped;

/** An event before it has its place in the log. */
export type Fact = Created | Joined | Left | Cancelled | StepFact | TakenBack | Negotiated | Rematched;

export type GameEvent = Fact & Stamp;

/** Stored events hold ids alone, so that a name can change. It is filled in when they are served. */
export type ServedEvent =
  | Exclude<GameEvent, Created | Joined>
  | (Created & Stamp & { readonly reservedNames?: readonly string[] })
  | (Joined & Stamp & { readonly name: string });

/** The people whom an event needs the names of. */
export function playersIn(event: GameEvent): readonly string[] {
  if (event.type === "joined") return event.bot ? [] : [event.player];
  return (event.type === "created" && event.reserved) || [];
}

export function withName(event: GameEvent, nameOf: (player: string) => string): ServedEvent {
  if (event.type === "created" && event.reserved)
    return { ...event, reservedNames: event.reserved.map(nameOf) };
  if (event.type !== "joined") return event;
  return { ...event, name: event.bot ? botName(event.bot) : nameOf(event.player) };
}

/** The move that an event holds. It was legal when it was stored, so one that does not parse is a fault. */
export function moveIn<Move>(rules: Play<Position, Move>, event: Moved & Stamp): Move {
  const move = rules.parseMove(event.move);
  if (move === undefined) throw new Error(`Event ${event.seq} holds no ${rules.game} move`);
  return move;
}

/** By seat, the name of whoever took it last, or else of whom it is kept for. */
export function namesIn(events: readonly ServedEvent[]): string[] {
  const [created] = events;
  const names = [...((created?.type === "created" && created.reservedNames) || [])];
  for (const event of events) if (event.type === "joined") names[event.seat] = event.name;
  return names;
}
