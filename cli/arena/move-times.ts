// How long the contenders of a match took for their moves.
import { mean } from "../../engine/lists.ts";
import { counted } from "../progress.ts";
import { nameOf, type AnyContender } from "./contender.ts";

export interface TimedMove {
  readonly move: unknown;
  /** `undefined` if the move was not timed. */
  readonly ms: number | undefined;
}

export interface GameTimes {
  /** For each contender, the milliseconds of each of its timed moves. */
  readonly msByContender: readonly (readonly number[])[];
}

export interface TimeSummary {
  readonly contender: string;
  /** How many moves were timed. */
  readonly moves: number;
  readonly meanMs: number;
  readonly longestMs: number;
  /** How many moves took clearly longer than the time limit. Absent without a limit. */
  readonly overruns?: number;
}

/** The margin allows for the pipes, for garbage collection and for a search that seldom reads its clock. */
const overrunThreshold = (ms: number): number => Math.round(1.2 * ms + 20);

/** Any program overruns now and then on a busy machine. */
const TOLERATED_SHARE_OF_OVERRUNS = 0.05;

const rounded = (ms: number): number => Number(ms.toFixed(2));

export function moveTimesOf(
  contenders: readonly AnyContender[],
  games: readonly GameTimes[],
  ms?: number,
): TimeSummary[] {
  return contenders.map((contender, index) => {
    const times = games.flatMap((game) => game.msByContender[index] ?? []);
    return {
      contender: nameOf(contender),
      moves: times.length,
      meanMs: times.length > 0 ? rounded(mean(times)) : 0,
      longestMs: rounded(times.reduce((longest, each) => Math.max(longest, each), 0)),
      ...(ms !== undefined && { overruns: times.filter((each) => each > overrunThreshold(ms)).length }),
    };
  });
}

export function describeTimes({ moves, meanMs, longestMs, overruns }: TimeSummary, ms?: number): string {
  const late = ms !== undefined && overruns ? `, ${overruns} of them over ${overrunThreshold(ms)} ms` : "";
  return `mean ${meanMs.toFixed(1)} ms, longest ${longestMs.toFixed(1)} ms, ${counted(moves, "move")}${late}`;
}

/** A warning if a program clearly took more time than `ms`: often, or on average. */
export function overrunWarning(
  { contender, moves, meanMs, overruns = 0 }: TimeSummary,
  ms: number,
): string | undefined {
  const threshold = overrunThreshold(ms);
  if (overruns <= TOLERATED_SHARE_OF_OVERRUNS * moves && meanMs <= threshold) return undefined;
  return `${contender} overran --ms ${ms}: ${overruns} of ${counted(moves, "move")} took more than ${threshold} ms. A program is not told --ms, so put a time limit into its command.`;
}
