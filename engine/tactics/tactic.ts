// A tactic is a position from the bots' own games in which one turn is clearly best.
import { parseMoveAct } from "../record/acts.ts";
import type { Position, Rules } from "../rules.ts";
import { withMove, type Exercise, type PlayedPosition } from "./exercise.ts";

/** Level 3 finds an easy tactic, level 4 a medium one, and neither finds a hard one. */
export const DIFFICULTIES = ["easy", "medium", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** A tactic as `npm run tactics` writes it. */
export interface Tactic extends Pick<Exercise, "solution" | "alternatives" | "solutionChance"> {
  /** A hash of the position. It is used in URLs and in stored progress. */
  readonly id: string;
  readonly difficulty: Difficulty;
  /** The theme of its reason or "defence", and "endgame" if the solver has proved it. */
  readonly themes: readonly string[];
  readonly reason: NonNullable<Exercise["reason"]>;
  /** The player's winning chance after the best of the wrong moves. */
  readonly secondBestChance: number;
  /** The first position of its game. */
  readonly start: Position;
  /** The moves from there to the tactic, with spaces between them. Each is written as in a record. */
  readonly moves: string;
}

export function exerciseOf(rules: Rules, tactic: Tactic): Exercise {
  const { solution, alternatives, solutionChance, reason } = tactic;
  let reached: PlayedPosition = { position: tactic.start, history: [] };
  for (const text of tactic.moves.split(" ")) reached = withMove(rules, reached, parseMoveAct(text));
  return { ...reached, solution, alternatives, solutionChance, reason };
}
