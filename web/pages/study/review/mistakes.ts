// A player's mistakes in a reviewed game, as exercises.
import { itemAt } from "../../../../engine/lists.ts";
import type { Timeline } from "../../../../engine/match/timeline.ts";
import { costOf } from "../../../../engine/review/grades.ts";
import type { Grade, Review, Slip } from "../../../../engine/review/report.ts";
import type { Exercise } from "../../../../engine/tactics/exercise.ts";

export interface Mistake {
  /** The index of the move. */
  readonly index: number;
  readonly grade: Grade;
  readonly exercise: Exercise;
}

function exerciseAt({ moves }: Timeline, index: number, { better, chances, reason }: Slip): Exercise {
  const { before, event } = itemAt(moves, index);
  return {
    position: before,
    history: moves.slice(0, index),
    solution: [better],
    alternatives: [],
    solutionChance: chances.better,
    reason,
    mistake: event.move,
  };
}

/** A seat's mistakes and blunders. If it made none, its inaccuracies that cost winning chances. */
export function mistakesOf({ verdicts }: Review, timeline: Timeline, seat: number): Mistake[] {
  const slips = verdicts.flatMap((verdict, index) => {
    const slip = verdict?.slip;
    return slip && costOf(slip) > 0 && itemAt(timeline.moves, index).event.seat === seat
      ? [{ index, slip }]
      : [];
  });
  const serious = slips.filter(({ slip }) => slip.grade !== "inaccuracy");
  return (serious.length > 0 ? serious : slips).map(({ index, slip }) => ({
    index,
    grade: slip.grade,
    exercise: exerciseAt(timeline, index, slip),
  }));
}
