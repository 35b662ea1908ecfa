// The statistics of an arena match, with confidence intervals.
import type { ArenaResult } from "../../engine/bots/arena-game.ts";
import { mean } from "../../engine/lists.ts";

/** A proportion from 0 to 1, with its 95% confidence interval. */
export interface Proportion {
  readonly share: number;
  readonly low: number;
  readonly high: number;
}

const Z = 1.96;

/**
 * Uses the Wilson score interval, which is also valid near 0 and 1. A draw counts as half a win, which makes
 * the interval slightly too wide.
 */
export function proportionOf(points: readonly number[]): Proportion {
  const [share, games] = [mean(points), points.length];
  const centre = share + Z ** 2 / (2 * games);
  const halfWidth = Z * Math.sqrt((share * (1 - share)) / games + Z ** 2 / (4 * games ** 2));
  const scale = 1 + Z ** 2 / games;
  return {
    share,
    low: Math.max(0, (centre - halfWidth) / scale),
    high: Math.min(1, (centre + halfWidth) / scale),
  };
}

export interface ArenaScore {
  readonly games: number;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
  /** The first contender's share of the points. */
  readonly points: Proportion;
  /** The share of the points that went to whoever moved first. */
  readonly starter: Proportion;
  readonly draws: Proportion;
  readonly meanMoves: number;
}

export function scoreOf(results: readonly ArenaResult[]): ArenaScore {
  const [won = 0, lost = 0] = [1, 0].map((all) => results.filter(({ points }) => points === all).length);
  return {
    games: results.length,
    won,
    drawn: results.length - won - lost,
    lost,
    points: proportionOf(results.map(({ points }) => points)),
    starter: proportionOf(results.map(({ startersPoints }) => startersPoints)),
    draws: proportionOf(results.map(({ isDraw }) => Number(isDraw))),
    meanMoves: mean(results.map(({ moves }) => moves)),
  };
}

/** The score for each opening. Empty for a game without openings. */
export function scoresByOpening(results: readonly ArenaResult[]): Record<string, ArenaScore> {
  const openings = new Set(results.flatMap(({ opening }) => opening ?? []));
  return Object.fromEntries(
    [...openings].map((name) => [name, scoreOf(results.filter(({ opening }) => opening === name))]),
  );
}

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

export const withInterval = ({ share, low, high }: Proportion): string =>
  `${percent(share)} (${percent(low)} to ${percent(high)})`;

export const describeCounts = ({ won, drawn, lost }: ArenaScore): string =>
  `${won} won, ${drawn} drawn, ${lost} lost`;

export const describeGames = ({ starter, draws, meanMoves }: ArenaScore): string =>
  `first player ${withInterval(starter)}, draws ${percent(draws.share)}, ${Math.round(meanMoves)} moves a game`;
