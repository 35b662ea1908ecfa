// What a review is given and what it finds. Both are plain data, so that they can be sent to another thread.
import type { Position } from "../rules.ts";

export interface GameToReview {
  /** `positions[n]` stands before `moves[n]`, after any departure. The last stands after the last move. */
  readonly positions: readonly Position[];
  readonly moves: readonly { readonly move: string; readonly chance?: number }[];
  /** Only if the result is not the last position's own, as after an agreed draw. */
  readonly winners?: readonly number[];
}

export type Grade = "inaccuracy" | "mistake" | "blunder";

/** A decision that was worse than another, by more than the search's noise. */
export interface Slip {
  readonly grade: Grade;
  readonly better: string;
  /** The mover's winning chances after each of the two, before any draw or roll. */
  readonly chances: { readonly better: number; readonly played: number };
}

/** What the review makes of one move. Winning chances run from 0 to 1. */
export interface Verdict {
  readonly slip?: Slip;
  /** By seat, what the draw or roll added to its chances, against the average outcome. */
  readonly luck?: readonly number[];
  /** That luck was large, and beyond the search's noise. */
  readonly isSwing?: boolean;
  /** Only in a solved endgame: the mover's final margin under best play, before this move and after it. */
  readonly exact?: { readonly best: number; readonly played: number };
}

/** A sum of estimates, and how far it may be off. Within that it cannot be told from zero. */
export interface Total {
  readonly value: number;
  readonly noise: number;
}

export interface Review {
  /** From 0 to 1, which it reaches only in the last report. */
  readonly progress: number;
  /** By position and then by seat, the share of first place that it can expect. A gap is not known yet. */
  readonly chances: readonly (readonly number[] | undefined)[];
  /** By move. A gap has not been judged yet. */
  readonly verdicts: readonly (Verdict | undefined)[];
  /** By seat and in winning chances: what its slips cost, and what the deal and all draws and rolls gave it. */
  readonly totals: readonly { readonly cost: number; readonly luck: Total }[];
}
