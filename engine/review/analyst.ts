// The interface that each game implements for the review.
import type { Random } from "../bots/random.ts";
import type { Position } from "../rules.ts";
import type { Verdict } from "./report.ts";

/** A long calculation that yields often, so that its caller can report progress or cancel it. */
export type Pausable<Result> = Generator<void, Result>;

/** A move as it was played. */
export interface ReviewedMove<P extends Position = Position, Move = unknown> {
  readonly before: P;
  readonly move: Move;
  readonly chance: number | undefined;
  /** The position after the move, before any departure that followed it. */
  readonly after: P;
}

/** Winning chances by seat, or a change in them, with the standard error of each. */
export interface Estimate {
  readonly values: readonly number[];
  readonly errors: readonly number[];
}

export interface Luck extends Estimate {
  /**
   * The part of the errors that also appears in the next move's luck with the opposite sign, and so cancels
   * in their sum.
   */
  readonly cancelled?: readonly number[];
}

export interface MoveAnalysis extends Pick<Verdict, "slip" | "exact"> {
  /** The winning chances before the move. */
  readonly chances: readonly number[];
  readonly luck?: Luck;
}

/** Analyses the moves of one review, from the last to the first. It may cache results between moves. */
export interface Analyst<P extends Position = Position, Move = unknown> {
  /** A fast estimate of the winning chances in an unfinished position. */
  quickChances(position: P, random: Random): readonly number[];
  /** The winning chances after the deal and the choice of the first player. */
  start(position: P, random: Random): Pausable<Estimate>;
  /** The approximate time that `analyse` takes for this move, relative to the other moves. */
  weight(reviewed: ReviewedMove<P, Move>): number;
  /** `later` holds the moves that followed this one. */
  analyse(
    reviewed: ReviewedMove<P, Move>,
    later: readonly ReviewedMove<P, Move>[],
    random: Random,
  ): Pausable<MoveAnalysis>;
}

export interface AnalystOptions {
  /** Multiplies every node budget. */
  readonly effort: number;
  /** The number of moves in the game. */
  readonly moves: number;
}
