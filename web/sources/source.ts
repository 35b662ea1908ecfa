import type { Level } from "../../engine/bots/levels.ts";
import type { Command } from "../../engine/match/commands.ts";
import type { GameEvent } from "../../engine/match/events.ts";
import type { Match } from "../../engine/match/state.ts";
import type { ChatMessage } from "../../engine/protocol/chat.ts";
import type { NewPlayer } from "../../engine/protocol/http.ts";
import type { GameRatings } from "../../engine/protocol/players.ts";
import type { Presence } from "../../engine/protocol/socket.ts";
import type { Refusal, Result } from "../../engine/result.ts";
import type { BoardKit, Kit } from "../kit.ts";

/** What surrounds a game on the site, and is not in its log. */
export interface Company {
  /** The guest of this screen, whether seated or not. */
  readonly me?: { readonly id: string; readonly name: string };
  readonly present?: Presence;
  readonly messages: readonly ChatMessage[];
  readonly hasEarlierMessages?: boolean;
  readonly ratings?: GameRatings["seats"];
}

/** A command other than a join, a move or a resignation, before it has its id. */
export type Request =
  | { readonly type: "leave" | "cancel" | "abort" }
  | Pick<Extract<Command, { type: "offer" | "accept" | "decline" }>, "type" | "offer">;

/** A game as one screen sees it at one moment. */
export interface GameView<K extends BoardKit = Kit> {
  readonly kit: K;
  readonly match: Match;
  /** The log that it is folded from. */
  readonly events: readonly GameEvent[];
  /** Once the game is over and the site has given it. */
  readonly secret?: string;
  /** The same for each time that the game was restored from a backup. */
  readonly laterSecrets?: readonly string[];
  /** By seat. */
  readonly names: readonly string[];
  /** The seat that this screen plays just now, if any. */
  readonly seat?: number;
  /** The game is played on this screen alone. */
  readonly onDevice?: boolean;
  /** Several people take turns at it, so nobody is "you". */
  readonly isShared?: boolean;
  /** A move that has been sent and is not in the log yet. */
  readonly pendingMove?: string;
  /** The pending move is in the log, and the board is still showing what comes of it. */
  readonly isInSuspense?: boolean;
  readonly isJoining?: boolean;
  /** With `reconnecting` only the socket is down, and with `cut-off` nothing gets through. A copy may be `outdated`. */
  readonly trouble?: "reconnecting" | "cut-off" | "outdated" | "unsaved";
  /** The site does not answer, and this is the game as it was last seen here, from this seat if from any. */
  readonly copy?: { readonly seenAt: number; readonly seat?: number };
  /** The address at which anyone can open this game, if there is one. */
  readonly link?: string;
  readonly company?: Company;
}

/** The same with no more of its kit than the board needs, which is how a source gives it. */
export type BareView = GameView<BoardKit>;

export type SourceState =
  | { readonly kind: "loading" | "unreachable" | "not-found" | "unreadable" }
  | { readonly kind: "ready"; readonly game: BareView };

export interface SourceListener {
  changed(state: SourceState): void;
  refused(refusal: Refusal): void;
  /** Play goes on at another page. */
  movedTo(path: string): void;
}

/** How a screen without a seat can take one. */
export interface Seating {
  /** The name under which this tab would sit, if it is a guest already. */
  readonly knownName: string | undefined;
  /** The page that opens this game as another guest of this browser. */
  readonly otherGuestPath: string;
  /** Returns why no guest could be made, if none could. */
  join(applicant: NewPlayer, colour: string): Promise<Refusal | undefined>;
}

/** Where a game's events come from and where its commands go. The game page shows any source the same way. */
export interface GameSource {
  readonly seating?: Seating;
  move?(move: string): void;
  resign?(): void;
  undo?(): void;
  ask?(request: Request): void;
  /** `applicant` is who this screen becomes, if it is nobody yet. Returns why the message was not sent, if it was not. */
  say?(text: string, applicant: NewPlayer): Promise<Refusal | undefined>;
  showEarlierChat?(): void;
  /** Starts a game like this one, or takes a seat in the agreed rematch, and returns its page. */
  playAgain?(): Promise<Result<string>>;
  /** Starts a game like this one against the computer, at another level, and returns its page. */
  playLevel?(level: Level): Promise<Result<string>>;
  /** Takes a game against the site's computer on to this device, from where it stands. */
  goOnHere?(): void;
  close(): void;
}
