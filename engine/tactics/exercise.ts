// An exercise is a position in which the player has to find a good move: a tactic, or a mistake of their own.
import type { PlayedMove } from "../match/timeline.ts";
import type { ReasonSummary, WrittenMove } from "../review/report.ts";
import type { Position, Rules } from "../rules.ts";

/** A move that costs at most this much winning chance is as good as the solution. */
export const TOLERANCE = 0.05;

export interface Exercise {
  readonly position: Position;
  /** The moves that led to the position. */
  readonly history: readonly PlayedMove[];
  /** The best move, or the moves of the best turn. */
  readonly solution: readonly string[];
  /** Other first moves that are known to be as good. */
  readonly alternatives: readonly string[];
  /** The player's winning chance after the solution. */
  readonly solutionChance: number;
  /** Why the solution is best. */
  readonly reason?: ReasonSummary;
  /** In a mistake from a game: the move that was played there. It is never accepted. */
  readonly mistake?: string;
}

/** A position with the moves that led to it. */
export type PlayedPosition = Pick<Exercise, "position" | "history">;

/** The move must be legal. */
export function withMove(
  rules: Rules,
  { position, history }: PlayedPosition,
  written: WrittenMove,
): PlayedPosition {
  const last = history.at(-1);
  const turn = last && rules.turnGoesOn(last.before, position) ? last.turn : (last?.turn ?? 0) + 1;
  const event = {
    type: "moved",
    seq: history.length + 1,
    at: 0,
    seat: position.toMove ?? 0,
    ...written,
  } as const;
  return {
    position: rules.play(position, rules.parseMove(written.move), written.chance),
    history: [...history, { event, turn, before: position }],
  };
}

/** Whether the player must move again to finish the turn. A draw or roll ends the part that can be planned. */
export function needsAnotherMove(rules: Rules, position: Position, text: string): boolean {
  const move = rules.parseMove(text);
  if (rules.outcomes(position, move).length > 0) return false;
  const after = rules.play(position, move, undefined);
  return after.toMove !== null && rules.turnGoesOn(position, after);
}
