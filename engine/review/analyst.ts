// What the review asks of each game.
import type { Random } from "../bots/random.ts";
import type { Position } from "../rules.ts";
import type { Verdict } from "./report.ts";

/** A long calculation that pauses often, so that its caller can report, or give up. */
export type Work<Result> = Generator<void, Result>;

/** A move as it was played. */
export interface Step<P extends Position = Position, Move = unknown> {
  readonly before: P;
  readonly move: Move;
  readonly chance: number | undefined;
  /** Before any departure that followed it. */
  readonly after: P;
}

/** Winning chances by seat, or a change in them, with the standard error of each. */
export interface Estimate {
  readonly values: readonly number[];
  readonly errors: readonly number[];
}

export interface Luck extends Estimate {
  /** The part of its errors that the next move's luck has with the opposite sign. It drops out of their sum. */
  readonly cancelled?: readonly number[];
}

export interface Finding extends Pick<Verdict, "slip" | "exact"> {
  /** Before the move. */
  readonly chances: readonly number[];
  readonly luck?: Luck;
}

/** Serves one review, which asks about the moves from the last to the first. It may remember what it finds. */
export interface Analyst<P extends Position = Position, Move = unknown> {
  /** The chances at a quick look, in a position in which someone is to move. */
  glance(position: P, random: Random): readonly number[];
  /** The chances that the deal and the lot for the first move leave. */
  start(position: P, random: Random): Work<Estimate>;
  /** About how long `judge` takes, against its time for the other moves. */
  weight(step: Step<P, Move>): number;
  /** `later` are the steps that followed. */
  judge(step: Step<P, Move>, later: readonly Step<P, Move>[], random: Random): Work<Finding>;
}

export interface Brief {
  /** Multiplies every budget of nodes. */
  readonly effort: number;
  /** How many the game has. */
  readonly moves: number;
}
