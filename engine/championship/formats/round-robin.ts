import { range } from "../../lists.ts";
import type { PhaseDraw } from "../events.ts";
import type { PlannedPairing } from "./planned-pairing.ts";

/** Snake seeding: with three groups, the seeds go to A, B, C, C, B, A, A and so on. */
export function drawGroups(seeds: readonly string[], count: number): string[][] {
  const groupOf = (seed: number): number =>
    Math.min(seed % (2 * count), 2 * count - 1 - (seed % (2 * count)));
  return range(count).map((group) => seeds.filter((_, seed) => groupOf(seed) === group));
}

/** The circle method: one player stays fixed while the others rotate. With an odd number, one sits out each round. */
export function roundRobin<Player>(entrants: readonly Player[]): { round: number; players: Player[] }[] {
  const places = entrants.length + (entrants.length % 2);
  const rounds = places - 1;
  return range(rounds).flatMap((round) =>
    range(places / 2).flatMap((table) => {
      const pair = [(round + table) % rounds, table === 0 ? rounds : (round + rounds - table) % rounds];
      const players = pair.flatMap((index) => entrants[index] ?? []);
      return players.length === 2 ? [{ round: round + 1, players }] : [];
    }),
  );
}

export const groupPairings = ({ groups = [] }: PhaseDraw): PlannedPairing[] =>
  groups.flatMap((players, group) => roundRobin(players).map((pairing) => ({ group, ...pairing })));
