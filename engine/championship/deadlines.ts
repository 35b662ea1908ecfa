// Finds deadlines and their games from an index, without scanning all games.
import { ascending } from "../lists.ts";
import type { Championship, Fixture } from "./state.ts";

/** The deadlines of the unfinished games, the earliest first. */
export const deadlinesOf = ({ unfinishedByDeadline }: Championship): number[] =>
  ascending([...unfinishedByDeadline.keys()]);

/** The unfinished games that have one of these deadlines. */
export const fixturesDueAt = (state: Championship, deadlines: readonly number[]): Fixture[] =>
  deadlines
    .flatMap((deadline) => [...(state.unfinishedByDeadline.get(deadline) ?? [])])
    .flatMap((game) => state.fixtures.get(game) ?? []);

export const passedDeadlines = (state: Championship, now: number): number[] =>
  deadlinesOf(state).filter((deadline) => deadline <= now);
