// Pairs one Swiss round as a matching of the lowest cost. Players are numbered by seed. With an odd number of them,
// the bye is one more player, so "no pair twice" also means "at most one bye".
import blossom from "edmonds-blossom-fixed";
import { itemAt, range } from "../../lists.ts";
import { roundRobin } from "./round-robin.ts";

export interface SwissPlayer {
  readonly player: string;
  readonly points: number;
  readonly opponents: readonly string[];
  readonly hasHadBye: boolean;
}

type Pair = readonly [number, number];

/** Pairs all players from the allowed pairs, if that is possible. */
function cheapestMatching(
  size: number,
  allowed: readonly Pair[],
  costOf: (pair: Pair) => number,
): Pair[] | undefined {
  const costs = allowed.map(costOf);
  const highest = costs.reduce((a, b) => Math.max(a, b), 0);
  const mates = blossom(
    allowed.map(([a, b], index) => [a, b, 1 + highest - itemAt(costs, index)]),
    true,
  );
  const matching = allowed.filter(([a, b]) => mates[a] === b);
  return matching.length * 2 === size ? matching : undefined;
}

/** Besides their earlier opponents, the matching first tries this many players above and below each in the table. */
const NEIGHBOURS = 8;

/**
 * Players with close points should meet. Among equal points the upper half meets the lower half, and the bye goes
 * to the player who is lowest in the table.
 */
function bestMatching(
  players: readonly SwissPlayer[],
  size: number,
  allowed: readonly Pair[],
): Pair[] | undefined {
  const tenths = players.map(({ points }) => Math.round(points * 10));
  const order = range(players.length).toSorted((a, b) => itemAt(tenths, b) - itemAt(tenths, a));
  const ranks = players.map((_, index) => order.indexOf(index));
  const idealRankGaps = tenths.map((own) => Math.floor(tenths.filter((other) => other === own).length / 2));
  const [count, lowest] = [players.length, Math.min(...tenths)];
  // Two small gaps are better than one large one, and a gap matters more at the top of the table.
  const gapCost = (gap: number, rank: number): number => gap ** 2 * (2 * count - rank) * count;
  function costOf([a, b]: Pair): number {
    const [points, rank] = [itemAt(tenths, a), itemAt(ranks, a)];
    if (b === count) return gapCost(points - lowest, rank) + 4 * count * (count - rank);
    const [gap, otherRank] = [points - itemAt(tenths, b), itemAt(ranks, b)];
    if (gap !== 0) return gapCost(gap, Math.min(rank, otherRank)) + Math.abs(rank - otherRank);
    return (Math.abs(rank - otherRank) - itemAt(idealRankGaps, a)) ** 2;
  }

  // Leaving out pairs that are far apart makes a large field several times as fast.
  const reach = NEIGHBOURS + Math.max(...players.map(({ opponents }) => opponents.length));
  const near = allowed.filter(
    ([a, b]) =>
      b === count || tenths[a] === tenths[b] || Math.abs(itemAt(ranks, a) - itemAt(ranks, b)) <= reach,
  );
  return cheapestMatching(size, near, costOf) ?? cheapestMatching(size, allowed, costOf);
}

const withoutPairs = (allowed: readonly Pair[], used: readonly Pair[]): Pair[] =>
  allowed.filter((pair) => !used.includes(pair));

/**
 * The first of `rounds` further rounds, if it finds them all. It prefers the rounds of a round-robin, so it always
 * succeeds before round 1. It is deterministic, so if its round is played, it finds the later ones again.
 */
function firstOfRemainingRounds(size: number, allowed: readonly Pair[], rounds: number): Pair[] | undefined {
  const roundOf = new Map(
    roundRobin(range(size)).map(({ round, players }) => [players.toSorted((a, b) => a - b).join(), round]),
  );
  const matching = cheapestMatching(size, allowed, (pair) => roundOf.get(pair.join()) ?? 0);
  if (!matching || rounds === 1) return matching;
  return firstOfRemainingRounds(size, withoutPairs(allowed, matching), rounds - 1) && matching;
}

/**
 * The pairs of the next round, the leaders first. A bye has one player. `players` is in the order of their seeds.
 * It returns nothing if some pair would have to meet twice.
 */
export function pairSwissRound(
  players: readonly SwissPlayer[],
  { round, rounds }: { readonly round: number; readonly rounds: number },
): string[][] | undefined {
  if (players.length < 2) return undefined;
  const size = players.length + (players.length % 2);
  const allowed = players.flatMap(({ opponents, hasHadBye }, a) =>
    range(size).flatMap((b): Pair[] => {
      const other = players[b];
      return b > a && !(other ? opponents.includes(other.player) : hasHadBye) ? [[a, b]] : [];
    }),
  );
  const best = bestMatching(players, size, allowed);
  if (!best) return undefined;

  // A round can always be paired while everyone may still meet half of the field (Dirac's theorem). With more rounds
  // than that, the best pairs can leave a later round impossible, and then others are taken.
  const isSafe =
    rounds <= size / 2 ||
    round === rounds ||
    firstOfRemainingRounds(size, withoutPairs(allowed, best), rounds - round);
  const matching = isSafe ? best : (firstOfRemainingRounds(size, allowed, rounds - round + 1) ?? best);
  const mostPoints = (pair: readonly SwissPlayer[]): number => Math.max(...pair.map(({ points }) => points));
  return matching
    .map((pair) => pair.flatMap((index) => players[index] ?? []))
    .toSorted((a, b) => mostPoints(b) - mostPoints(a))
    .map((pair) => (round % 2 === 0 ? pair.toReversed() : pair).map(({ player }) => player));
}
