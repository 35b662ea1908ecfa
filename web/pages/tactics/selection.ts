// Which of a game's tactics the player is working through, and in which order.
import { itemAt } from "../../../engine/lists.ts";
import { DIFFICULTIES, type Difficulty, type Tactic } from "../../../engine/tactics/tactic.ts";

export interface Filter {
  readonly difficulty?: Difficulty;
  readonly theme?: string;
}

/** The tactics that pass the filter, the easy ones first. */
export const selectTactics = (tactics: readonly Tactic[], { difficulty, theme }: Filter): Tactic[] =>
  DIFFICULTIES.filter((each) => each === (difficulty ?? each)).flatMap((each) =>
    tactics.filter((tactic) => tactic.difficulty === each && (!theme || tactic.themes.includes(theme))),
  );

export const themesOf = (tactics: readonly Tactic[]): string[] => [
  ...new Set(tactics.flatMap(({ themes }) => themes)),
];

/** A part of the query that would select nothing is left out. */
export function filterIn(query: URLSearchParams, tactics: readonly Tactic[]): Filter {
  const theme = themesOf(tactics).find((each) => each === query.get("theme"));
  const difficulty = DIFFICULTIES.find((each) => each === query.get("difficulty"));
  return selectTactics(tactics, { difficulty, theme }).length > 0 ? { difficulty, theme } : { theme };
}

/** The first unsolved one after `current`, going round. If all are solved, it is simply the next. */
export function nextTactic(
  selected: readonly Tactic[],
  solved: ReadonlySet<string>,
  current?: Tactic,
): Tactic {
  const from = current ? selected.indexOf(current) + 1 : 0;
  const following = [...selected.slice(from), ...selected.slice(0, from)];
  return following.find(({ id }) => !solved.has(id)) ?? itemAt(following, 0);
}
