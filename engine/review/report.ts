// The input and output of a review. Both are plain data, so that they can be sent to another thread.
import type { Position } from "../rules.ts";

/** A move in notation, with its draw or roll. */
export interface WrittenMove {
  readonly move: string;
  readonly chance?: number;
}

export interface GameToReview {
  /** `positions[n]` is the position before `moves[n]`, after any departure. The last one follows the last move. */
  readonly positions: readonly Position[];
  readonly moves: readonly WrittenMove[];
  /** Needed only if the result does not follow from the last position, as after an agreed draw. */
  readonly winners?: readonly number[];
}

export const GRADES = ["inaccuracy", "mistake", "blunder"] as const;
export type Grade = (typeof GRADES)[number];

/** Why a move was worse than another: one side achieves something after only one of the two. */
export interface Reason {
  /** What is achieved, such as "loop". Each game has its own themes. */
  readonly theme: string;
  /** Who achieves it: the mover after the better move, or an opponent after the played one. */
  readonly seat: number;
  /** The numbers that describe it, such as a loop's points. The theme says what they mean. */
  readonly figures: readonly number[];
  /** That move and the play that shows it, with typical draws or rolls. */
  readonly line: readonly WrittenMove[];
}

/** Enough of a reason to put it into words. */
export type ReasonSummary = Omit<Reason, "line">;

/** A move that was worse than another, by more than the search's noise. */
export interface Slip {
  readonly grade: Grade;
  readonly better: string;
  /** The mover's winning chances after the better move and after the played one, before any draw or roll. */
  readonly chances: { readonly better: number; readonly played: number };
  /** Left out if no single cause shows within the next few turns. */
  readonly reason?: Reason;
}

/** The review's assessment of one move. Winning chances run from 0 to 1. */
export interface Verdict {
  readonly slip?: Slip;
  /** By seat, how much the draw or roll changed its chances, compared with the average outcome. */
  readonly luck?: readonly number[];
  /** Whether that luck was large, and greater than the search's noise. */
  readonly isSwing?: boolean;
  /** Only in a solved endgame: the mover's final margin under best play, before this move and after it. */
  readonly exact?: { readonly best: number; readonly played: number };
}

/** A sum of estimates, with its margin of error. A value within `noise` of zero is not significant. */
export interface Total {
  readonly value: number;
  readonly noise: number;
}

export interface Review {
  /** From 0 to 1. It is 1 only in the last report. */
  readonly progress: number;
  /** The expected share of first place, by position and then by seat. `undefined` where it is not computed yet. */
  readonly chances: readonly (readonly number[] | undefined)[];
  /** By move. `undefined` for a move that has not been analysed yet. */
  readonly verdicts: readonly (Verdict | undefined)[];
  /** The indexes of up to three slips that did most to decide the game, in the order of play. */
  readonly moments: readonly number[];
  /** By seat, in winning chances: the cost of its slips, and its luck from the deal and all draws and rolls. */
  readonly totals: readonly { readonly cost: number; readonly luck: Total }[];
}
