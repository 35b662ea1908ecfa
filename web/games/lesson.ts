// What a game's lessons are made of. They are data: the game's own rules play and judge every move.
import type { Position } from "../../engine/rules.ts";

/** The seat that the learner plays. */
export const LEARNER = 0;

/** What a legal move of the learner's has done. */
export interface Attempt<P extends Position = Position> {
  readonly before: P;
  readonly after: P;
}

/** A move with the draw or roll that it is to get. */
export interface Scripted {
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
export interface Step<P extends Position = Position> {
  readonly trap?: Trap;
  /**
   * It names all that is in the spotlight, for those who cannot see it. In all the coach's words,
   * what stands in square brackets is an aside that only a screen reader gives.
   */
  say(): string;
  readonly spotlight: readonly string[];
  /** The draw or roll, if the move has one. */
  readonly chance?: number;
  isMet(attempt: Attempt<P>): boolean;
  /** What to say of a legal move that misses the goal. Left out where no legal move can. */
  miss?(attempt: Attempt<P>): string;
  /** The opponent answers with the first of these that is legal. */
  readonly replies?: readonly Scripted[];
}

export interface Lesson<P extends Position = Position> {
  /** It stands in addresses and in stored progress, so it never changes. */
  readonly id: string;
  title(): string;
  /** For `Rules.readPosition`. */
  readonly position: unknown;
  readonly steps: readonly Step<P>[];
  /** What is said once the last step is met. */
  praise(): string;
}
