// Arithmetic on lists that have one number for each seat, and on estimates of them.
import { itemAt, mean, range } from "../lists.ts";
import type { Estimate } from "./analyst.ts";

/** First place, shared equally among these seats. */
export const sharedAmong = (seats: readonly number[], players: number): number[] =>
  range(players).map((seat) => (seats.includes(seat) ? 1 / seats.length : 0));

/** Combines several lists into one, seat by seat. */
export const bySeat = (
  lists: readonly (readonly number[])[],
  combine: (numbers: number[]) => number,
): number[] => itemAt(lists, 0).map((_, seat) => combine(lists.map((list) => itemAt(list, seat))));

export const minus = (from: readonly number[], less: readonly number[]): number[] =>
  from.map((value, seat) => value - itemAt(less, seat));

export const exactEstimate = (values: readonly number[]): Estimate => ({
  values,
  errors: values.map(() => 0),
});

/** The mean of estimates whose errors are independent. */
export const average = (estimates: readonly Estimate[]): Estimate => ({
  values: bySeat(
    estimates.map(({ values }) => values),
    mean,
  ),
  errors: bySeat(
    estimates.map(({ errors }) => errors),
    (errors) => Math.hypot(...errors) / estimates.length,
  ),
});

/** The difference of two estimates whose errors are independent. */
export const difference = (from: Estimate, less: Estimate): Estimate => ({
  values: minus(from.values, less.values),
  errors: from.errors.map((error, seat) => Math.hypot(error, itemAt(less.errors, seat))),
});
