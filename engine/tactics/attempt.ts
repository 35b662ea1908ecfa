// A player's attempt at an exercise, as a value that each answer replaces.
import type { WrittenMove } from "../review/report.ts";
import type { Rules } from "../rules.ts";
import { needsAnotherMove, withMove, type Exercise, type PlayedPosition } from "./exercise.ts";
import type { MoveToJudge } from "./judge.ts";

export interface Attempt {
  readonly exercise: Exercise;
  /** The player's moves that have been accepted. */
  readonly moves: readonly string[];
  /** The position after them. */
  readonly reached: PlayedPosition;
  readonly isSolved: boolean;
}

export const startAttempt = (exercise: Exercise): Attempt => ({
  exercise,
  moves: [],
  reached: exercise,
  isSolved: false,
});

export const followsSolution = ({ exercise, moves }: Attempt): boolean =>
  moves.every((move, index) => move === exercise.solution[index]);

/** `undefined` once the player has left the solution. */
export const solutionMoveOf = (attempt: Attempt): string | undefined =>
  followsSolution(attempt) ? attempt.exercise.solution[attempt.moves.length] : undefined;

/** What the judge needs to know about a move. `undefined` if the move is already known to be good. */
export function answerToJudge(attempt: Attempt, move: string): MoveToJudge | undefined {
  const { exercise, moves, reached } = attempt;
  const [best, isFirst] = [solutionMoveOf(attempt), moves.length === 0];
  if (move === best || (isFirst && exercise.alternatives.includes(move))) return undefined;
  return {
    position: reached.position,
    solutionChance: exercise.solutionChance,
    move,
    best,
    isWrong: isFirst && move === exercise.mistake,
  };
}

/** An exercise whose solution is one move asks for no more. */
export function withGoodMove(
  rules: Rules,
  { exercise, moves, reached }: Attempt,
  written: WrittenMove,
): Attempt {
  return {
    exercise,
    moves: [...moves, written.move],
    reached: withMove(rules, reached, written),
    isSolved: exercise.solution.length === 1 || !needsAnotherMove(rules, reached.position, written.move),
  };
}
