// Phases as they are typed into the form, and why a format cannot work.
import { capacityOf, planOf, roundRobinRounds, type Phase } from "../../../../engine/championship/phases.ts";
import { LIMITS } from "../../../../engine/protocol/limits.ts";
import { parseWholeNumber } from "./numbers.ts";

export const NUMBER_RANGES = {
  groupSize: [2, LIMITS.entrants],
  rounds: [1, LIMITS.swissRounds],
  advance: [1, LIMITS.entrants],
  games: [1, LIMITS.pairingGames],
  days: [1, 365],
} as const;
export type NumberField = keyof typeof NUMBER_RANGES;

/** It keeps the fields of every format, so that trying another format loses nothing. */
export type PhaseDraft = { readonly format: Phase["format"] } & Readonly<Record<NumberField, string>>;

export function draftOf(phase: Phase): PhaseDraft {
  const numbers: Partial<Record<NumberField, number>> = phase;
  const { groupSize = "", rounds = 5, advance = "", games = 1, days = "" } = numbers;
  return {
    format: phase.format,
    groupSize: String(groupSize),
    rounds: String(rounds),
    advance: String(advance),
    games: String(games),
    days: String(days),
  };
}

/** Nobody goes on from the last phase. */
export function fieldsOf({ format }: PhaseDraft, isLast: boolean): NumberField[] {
  if (format === "knockout") return ["games", "days"];
  const size = format === "swiss" ? "rounds" : "groupSize";
  return isLast ? [size, "games", "days"] : [size, "advance", "games", "days"];
}

/** `phase` is from 0. */
export type FormatProblem =
  | { readonly type: "bad-number"; readonly phase: number; readonly field: NumberField }
  | { readonly type: "early-knockout" | "no-opponent"; readonly phase: number }
  | { readonly type: "too-many-rounds"; readonly phase: number; readonly players: number }
  | { readonly type: "too-many-players"; readonly capacity: number };

export function parseDrafts(drafts: readonly PhaseDraft[]): Phase[] | FormatProblem {
  const phases: Phase[] = [];
  for (const [phase, draft] of drafts.entries()) {
    const isLast = phase === drafts.length - 1;
    if (draft.format === "knockout" && !isLast) return { type: "early-knockout", phase };
    const numbers: Partial<Record<NumberField, number>> = {};
    for (const field of fieldsOf(draft, isLast)) {
      if (draft[field].trim() === "" && field !== "rounds") continue;
      const number = parseWholeNumber(draft[field], NUMBER_RANGES[field]);
      if (number === undefined) return { type: "bad-number", phase, field };
      numbers[field] = number;
    }
    phases.push({ format: draft.format, ...numbers } as Phase);
  }
  return phases;
}

export function findFormatProblem(phases: readonly Phase[], players: number): FormatProblem | undefined {
  for (const [phase, plan] of planOf(phases, players).entries()) {
    if (plan.players < 2) return { type: "no-opponent", phase };
    if (plan.phase.format === "swiss" && plan.rounds > roundRobinRounds(plan.players))
      return { type: "too-many-rounds", phase, players: plan.players };
  }
  const capacity = capacityOf(phases);
  return players > capacity ? { type: "too-many-players", capacity } : undefined;
}

/** The same format, with no more Swiss rounds than this many players can play. */
export const withFittingRounds = (phases: readonly Phase[], players: number): Phase[] =>
  planOf(phases, players).map(({ phase, players: playing }) =>
    phase.format === "swiss"
      ? { ...phase, rounds: Math.max(1, Math.min(phase.rounds, roundRobinRounds(playing))) }
      : phase,
  );
