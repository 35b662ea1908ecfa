// The format of a championship, and what it means for a number of players. The client's form uses this too.
import * as z from "zod/mini";
import { range, sum } from "../lists.ts";
import { described } from "../protocol/described.ts";
import { refuse } from "../protocol/errors.ts";
import type { TypeOf } from "../protocol/fields.ts";
import { LIMITS } from "../protocol/limits.ts";
import { between } from "../protocol/parse.ts";
import type { Refused } from "../result.ts";

const PAIRING_TERMS = {
  games: described(
    "The games of each pairing. The default is 1.",
    z.optional(between(1, LIMITS.pairingGames)),
  ),
  days: described(
    "The time for them, from when they are paired. Without it there is no deadline.",
    z.optional(between(1, 365)),
  ),
};

const advance = described(
  "How many of each group go on to the next phase. Without it, all do.",
  z.optional(between(1, LIMITS.entrants)),
);

export const Phase = z.discriminatedUnion(
  "format",
  [
    z.strictObject({
      format: z.literal("round-robin"),
      groupSize: described(
        "The most players in a group. Without it there is one group.",
        z.optional(between(2, LIMITS.entrants)),
      ),
      advance,
      ...PAIRING_TERMS,
    }),
    z.strictObject({
      format: z.literal("swiss"),
      rounds: between(1, LIMITS.swissRounds),
      advance,
      ...PAIRING_TERMS,
    }),
    z.strictObject({ format: z.literal("knockout"), ...PAIRING_TERMS }),
  ],
  'expected "round-robin", "swiss" or "knockout"',
);
export type Phase = TypeOf<typeof Phase>;

export const Phases = z.array(Phase).check(
  z.minLength(1),
  z.maxLength(LIMITS.phases),
  z.refine((phases) => phases.slice(0, -1).every(({ format }) => format !== "knockout"), {
    error: "a knockout must be the last phase",
    params: { description: "They are played in order. A knockout must be the last." },
  }),
);

/** The format of a championship that was opened without `phases`. */
export const SINGLE_ROUND_ROBIN: readonly Phase[] = [{ format: "round-robin" }];

export const gamesPerPairing = ({ games = 1 }: Phase): number => games;

export const advancingPerGroup = (phase: Phase): number =>
  phase.format === "knockout" ? 1 : (phase.advance ?? Infinity);

/** As few and as equal groups as the phase allows, the larger first. Swiss and knockout have one. */
export function groupSizes(phase: Phase, players: number): number[] {
  const most = (phase.format === "round-robin" && phase.groupSize) || Infinity;
  const groups = Math.max(1, Math.ceil(players / most));
  return range(groups).map((group) => Math.ceil((players - group) / groups));
}

/** The rounds in which everyone can meet everyone. With an odd number of players, each sits one out. */
export const roundRobinRounds = (players: number): number => (players < 2 ? 0 : players - 1 + (players % 2));

export const roundRobinPairings = (players: number): number => (players * (players - 1)) / 2;

export const knockoutRounds = (players: number): number => (players < 2 ? 0 : Math.ceil(Math.log2(players)));

/** The size of a phase if nobody withdraws. Deciding games and replays are not counted. */
export interface PhasePlan {
  readonly phase: Phase;
  readonly players: number;
  readonly groupSizes: readonly number[];
  readonly rounds: number;
  readonly games: number;
  /** The most games that one player has. */
  readonly gamesPerPlayer: number;
}

function planPhase(phase: Phase, players: number): PhasePlan {
  const sizes = groupSizes(phase, players);
  const plan = (rounds: number, pairings: number, opponents: number): PhasePlan => ({
    phase,
    players,
    groupSizes: sizes,
    rounds,
    games: pairings * gamesPerPairing(phase),
    gamesPerPlayer: opponents * gamesPerPairing(phase),
  });
  switch (phase.format) {
    case "round-robin": {
      const largest = Math.max(...sizes);
      return plan(roundRobinRounds(largest), sum(sizes.map(roundRobinPairings)), largest - 1);
    }
    case "swiss":
      return plan(phase.rounds, phase.rounds * Math.floor(players / 2), Math.min(phase.rounds, players - 1));
    case "knockout":
      return plan(knockoutRounds(players), players - 1, knockoutRounds(players));
  }
}

export function planOf([phase, ...later]: readonly Phase[], players: number): PhasePlan[] {
  if (!phase) return [];
  const plan = planPhase(phase, players);
  const advancing = sum(plan.groupSizes.map((size) => Math.min(size, advancingPerGroup(phase))));
  return [plan, ...planOf(later, advancing)];
}

/** The most players that a format takes, which depends on the number of its games. */
export function capacityOf(phases: readonly Phase[] | undefined): number {
  if (!phases) return LIMITS.entrantsWithoutPhases;
  const gamesOf = (players: number): number => sum(planOf(phases, players).map(({ games }) => games));
  let players = 2;
  while (players < LIMITS.entrants && gamesOf(players + 1) <= LIMITS.championshipGames) players += 1;
  return players;
}

/** The first Swiss phase in which some pair would have to meet twice. */
export const findUnpairableSwiss = (phases: readonly Phase[], players: number): PhasePlan | undefined =>
  planOf(phases, players).find(
    (plan) => plan.phase.format === "swiss" && plan.rounds > roundRobinRounds(plan.players),
  );

export function checkSwissRounds(phases: readonly Phase[], players: number): Refused | undefined {
  const plan = findUnpairableSwiss(phases, players);
  return (
    plan &&
    refuse(
      "too-many-rounds",
      `${plan.players} players can play at most ${roundRobinRounds(plan.players)} Swiss rounds, not ${plan.rounds}.`,
    )
  );
}
