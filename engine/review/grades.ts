// The thresholds for grading a move or a swing of luck, as differences in winning chances.
import { itemAt } from "../lists.ts";
import type { Estimate } from "./analyst.ts";
import type { Grade, Slip } from "./report.ts";

const MISTAKE = 0.15;
const BLUNDER = 0.3;
const SWING = 0.1;

/**
 * A difference is significant at this many standard errors. Chance alone exceeds that in 1 estimate of 4,000,
 * or in 1 of 70 games of 56 moves.
 */
export const SIGNIFICANT_ERRORS = 3.5;

const gradeOf = (loss: number): Grade =>
  loss >= BLUNDER ? "blunder" : loss >= MISTAKE ? "mistake" : "inaccuracy";

export const costOf = ({ chances }: Pick<Slip, "chances">): number => chances.better - chances.played;

/** Grades a loss that is already known to be significant. */
export const slipOf = (better: string, chances: Slip["chances"]): Slip => ({
  grade: gradeOf(costOf({ chances })),
  better,
  chances,
});

export const isSwing = ({ values, errors }: Estimate): boolean =>
  values.some((value, seat) => Math.abs(value) >= Math.max(SWING, SIGNIFICANT_ERRORS * itemAt(errors, seat)));
