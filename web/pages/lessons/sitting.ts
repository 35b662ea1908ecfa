// One go at a lesson, as values. It knows no game, no screen and no time.
import { itemAt } from "../../../engine/lists.ts";
import type { PlayedMove } from "../../../engine/match/timeline.ts";
import type { Position, Rules } from "../../../engine/rules.ts";
import { LEARNER, type Lesson, type Scripted, type Step } from "../../games/lesson.ts";

export interface Sitting {
  readonly rules: Rules;
  readonly lesson: Lesson;
  readonly stepIndex: number;
  readonly position: Position;
  readonly played: readonly PlayedMove[];
  /** `trap` and `goal` wait for the learner, and `reply` for the opponent. */
  readonly phase: "trap" | "goal" | "reply" | "missed" | "done";
}

export const stepOf = ({ lesson, stepIndex }: Sitting): Step => itemAt(lesson.steps, stepIndex);

export const isAsking = ({ phase }: Sitting): boolean => phase === "trap" || phase === "goal";

function atStep(sitting: Omit<Sitting, "stepIndex" | "phase">, stepIndex: number): Sitting {
  const { steps } = sitting.lesson;
  if (stepIndex === steps.length) return { ...sitting, stepIndex: stepIndex - 1, phase: "done" };
  return { ...sitting, stepIndex, phase: itemAt(steps, stepIndex).trap ? "trap" : "goal" };
}

export function begin(rules: Rules, lesson: Lesson): Sitting {
  const position = rules.readPosition(lesson.position);
  if (!position.ok) throw new Error(`Lesson ${lesson.id}: ${position.error.message}`);
  return atStep({ rules, lesson, position: position.value, played: [] }, 0);
}

/** The code of the rule that a move breaks, if it breaks one. */
export function refusalOf({ rules, position }: Sitting, text: string): string | undefined {
  const move = rules.parseMove(text);
  return move === undefined ? "bad-request" : rules.check(position, move)?.code;
}

function play(sitting: Sitting, scripted: Scripted): Sitting {
  const { rules, position: before, played } = sitting;
  const move = rules.parseMove(scripted.move);
  const outcomes = rules.outcomes(before, move);
  // A move that the lesson did not ask for may need an outcome that the lesson does not give.
  const chance = outcomes.find((outcome) => outcome === scripted.chance) ?? outcomes.at(-1);
  const [seq, seat] = [played.length + 1, before.toMove ?? LEARNER];
  const event = { type: "moved", seq, at: 0, seat, move: scripted.move, chance } as const;
  return {
    ...sitting,
    position: rules.play(before, move, chance),
    played: [...played, { event, turn: seq, before }],
  };
}

/** After the board has refused a move with this code. */
export const afterRefusal = (sitting: Sitting, code: string): Sitting =>
  sitting.phase === "trap" && code === stepOf(sitting).trap?.code ? { ...sitting, phase: "goal" } : sitting;

/** After a legal move of the learner's. Whoever meets the goal at once need not walk into the trap. */
export function afterMove(sitting: Sitting, move: string): Sitting {
  const step = stepOf(sitting);
  const next = play(sitting, { move, chance: step.chance });
  if (!step.isMet({ before: sitting.position, after: next.position })) return { ...next, phase: "missed" };
  return step.replies ? { ...next, phase: "reply" } : atStep(next, next.stepIndex + 1);
}

export function afterReply(sitting: Sitting): Sitting {
  const reply = stepOf(sitting).replies?.find(({ move }) => !refusalOf(sitting, move));
  if (!reply) throw new Error(`Lesson ${sitting.lesson.id} has no legal reply`);
  return atStep(play(sitting, reply), sitting.stepIndex + 1);
}

/** Every legal move that meets the step's goal. */
export function solutions(sitting: Sitting): string[] {
  const { rules, position } = sitting;
  return rules
    .legalMoves(position)
    .map((move) => rules.formatMove(move))
    .filter((move) => afterMove(sitting, move).phase !== "missed");
}

/** The move that the coach is asking for, which in a trap is no legal one. */
export const moveToShow = (sitting: Sitting): string =>
  (sitting.phase === "trap" && stepOf(sitting).trap?.move) || itemAt(solutions(sitting), 0);

/** It stays after a miss, since the advice points at it. */
export function spotlightOf(sitting: Sitting): readonly string[] {
  const step = stepOf(sitting);
  if (sitting.phase === "reply" || sitting.phase === "done") return [];
  return (sitting.phase === "trap" ? (step.trap ?? step) : step).spotlight;
}

/** What the coach says. While the opponent thinks, the last words stay. */
export function wordsOf(sitting: Sitting): string {
  const { phase, lesson, played, position } = sitting;
  const step = stepOf(sitting);
  if (phase === "done") return lesson.praise();
  if (phase === "trap") return (step.trap ?? step).say();
  if (phase !== "missed") return step.say();
  return step.miss?.({ before: itemAt(played, -1).before, after: position }) ?? step.say();
}
