// Finds deadlines and their games without a look at the other games.
import type { Championship, Fixture } from "./state.ts";

/** The deadlines of the unfinished games, the earliest first. */
export const deadlinesOf = ({ unfinishedByDeadline }: Championship): number[] =>
  [...unfinishedByDeadline.keys()].toSorted((a, b) => a - b);

/** The unfinished games that have one of these deadlines. */
export const fixturesDueAt = (state: Championship, deadlines: readonly number[]): Fixture[] =>
  deadlines
    .flatMap((deadline) => [...(state.unfinishedByDeadline.get(deadline) ?? [])])
    .flatMap((game) => state.fixtures.get(game) ?? []);

export const passedDeadlines = (state: Championship, now: number): number[] =>
  deadlinesOf(state).filter((deadline) => deadline <= now);
