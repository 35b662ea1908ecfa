import type { WrittenMove } from "../../../engine/review/report.ts";
import type { Position } from "../../../engine/rules.ts";
import type { GameKit, StudyKit } from "../../games/kit.ts";

export interface Kits {
  readonly kit: GameKit;
  readonly studyKit: StudyKit;
}

/** A good move with the draw or roll that it is shown with. Bad luck would make it look like a bad move. */
export function withShownOutcome(
  { kit: { rules }, studyKit }: Kits,
  position: Position,
  move: string,
): WrittenMove {
  return {
    move,
    chance: studyKit.bestOutcome?.(position, move) ?? rules.outcomes(position, rules.parseMove(move))[0],
  };
}
