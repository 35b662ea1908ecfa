// The interface that each game implements for the review.
import type { Random } from "../bots/random.ts";
import type { Position } from "../rules.ts";
import type { Reason, Verdict } from "./report.ts";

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

/** What a move is worth before its draw or roll. */
export interface MoveEstimate {
  readonly chances: readonly number[];
  /** Only in a solved endgame: the mover's final margin under best play. */
  readonly margin?: number;
}

/** A move, and the play that follows it. */
export type SampledLine<P extends Position = Position, Move = unknown> = readonly ReviewedMove<P, Move>[];

/** Something that a side achieves in a line, such as a loop or an attack on a leader. */
export interface Motif extends Pick<Reason, "theme" | "figures"> {
  /** Of several motifs, the most important one becomes the reason. */
  readonly importance: number;
  /** The seat that it is aimed at, if any. */
  readonly victim?: number;
  /** A small gain. It is the reason only if a longer line shows nothing more, and it never makes a tactic. */
  readonly isMinor?: boolean;
  /** The number of the line's moves that show it. The default is all. */
  readonly length?: number;
}

/** Finds the reasons for slips, in the terms of one game. */
export interface Explainer<P extends Position = Position, Move = unknown> {
  /** How lines are played from here: the nodes for a move, and the numbers of turns to try until a reason shows. */
  plan(position: P): { readonly nodes: number; readonly horizons: readonly number[] };
  /** What the seat achieves in `line` and not in `other`. Both start in the same position. */
  motifs(line: SampledLine<P, Move>, other: SampledLine<P, Move>, seat: number): Motif[];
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
  /** Estimates any legal move, such as an answer to a puzzle. */
  estimateMove(position: P, move: Move, random: Random): MoveEstimate;
  /** Without one, slips have no reasons. */
  readonly explainer?: Explainer<P, Move>;
}

export interface AnalystOptions {
  /** Multiplies every node budget. */
  readonly effort: number;
  /** The number of moves in the game. */
  readonly moves: number;
}
