// The data of a lesson. The game's own rules play and check every move in it.
import type { Position } from "../../engine/rules.ts";

/** The seat that the learner plays. */
export const LEARNER = 0;

/** The positions before and after a legal move of the learner's. */
export interface TriedMove<P extends Position = Position> {
  readonly before: P;
  readonly after: P;
}

/** A move with the draw or roll that it is to get. */
export interface ScriptedMove {
  readonly move: string;
  readonly chance?: number;
}

/** A move that the learner is first asked to try, to see it refused. */
interface Trap {
  readonly move: string;
  readonly code: string;
  readonly spotlight: readonly string[];
  say(): string;
}

/** One move of the learner's. It must be solvable after every move that meets the step before it. */
export interface LessonStep<P extends Position = Position> {
  readonly trap?: Trap;
  /**
   * The task. It must name everything in the spotlight, for those who cannot see it. In any text of a lesson,
   * a note in square brackets is read by a screen reader and not shown.
   */
  say(): string;
  /** The cells or fields to highlight. */
  readonly spotlight: readonly string[];
  /** The draw or roll, if the move has one. */
  readonly chance?: number;
  isMet(tried: TriedMove<P>): boolean;
  /** The advice after a legal move that misses the goal. Left out where no legal move can. */
  miss?(tried: TriedMove<P>): string;
  /** The opponent answers with the first of these that is legal. */
  readonly replies?: readonly ScriptedMove[];
}

export interface Lesson<P extends Position = Position> {
  /** Used in URLs and in stored progress, so it must never change. */
  readonly id: string;
  title(): string;
  /** For `Rules.readPosition`. */
  readonly position: unknown;
  readonly steps: readonly LessonStep<P>[];
  /** The closing text, shown once the last step is done. */
  praise(): string;
}
