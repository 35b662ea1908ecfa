// The state of one attempt at a lesson, and its transitions, as pure functions for any game.
import { itemAt } from "../../../engine/lists.ts";
import type { PlayedMove } from "../../../engine/match/timeline.ts";
import type { Position, Rules } from "../../../engine/rules.ts";
import { LEARNER, type Lesson, type ScriptedMove, type LessonStep } from "../../games/lesson.ts";

export interface LessonState {
  readonly rules: Rules;
  readonly lesson: Lesson;
  readonly stepIndex: number;
  readonly position: Position;
  readonly played: readonly PlayedMove[];
  /** `trap` and `goal` wait for the learner, and `reply` for the opponent. */
  readonly phase: "trap" | "goal" | "reply" | "missed" | "done";
}

export const stepOf = ({ lesson, stepIndex }: LessonState): LessonStep => itemAt(lesson.steps, stepIndex);

export const awaitsLearner = ({ phase }: LessonState): boolean => phase === "trap" || phase === "goal";

function atStep(state: Omit<LessonState, "stepIndex" | "phase">, stepIndex: number): LessonState {
  const { steps } = state.lesson;
  if (stepIndex === steps.length) return { ...state, stepIndex: stepIndex - 1, phase: "done" };
  return { ...state, stepIndex, phase: itemAt(steps, stepIndex).trap ? "trap" : "goal" };
}

export function startLesson(rules: Rules, lesson: Lesson): LessonState {
  const position = rules.readPosition(lesson.position);
  if (!position.ok) throw new Error(`Lesson ${lesson.id}: ${position.error.message}`);
  return atStep({ rules, lesson, position: position.value, played: [] }, 0);
}

/** The code of the rule that a move breaks, if it breaks one. */
export function refusalOf({ rules, position }: LessonState, text: string): string | undefined {
  const move = rules.parseMove(text);
  return move === undefined ? "bad-request" : rules.check(position, move)?.code;
}

function play(state: LessonState, scripted: ScriptedMove): LessonState {
  const { rules, position: before, played } = state;
  const move = rules.parseMove(scripted.move);
  const outcomes = rules.outcomes(before, move);
  // A move that the lesson did not ask for may need an outcome that the lesson does not give.
  const chance = outcomes.find((outcome) => outcome === scripted.chance) ?? outcomes.at(-1);
  const [seq, seat] = [played.length + 1, before.toMove ?? LEARNER];
  const event = { type: "moved", seq, at: 0, seat, move: scripted.move, chance } as const;
  return {
    ...state,
    position: rules.play(before, move, chance),
    played: [...played, { event, turn: seq, before }],
  };
}

/** After the board has refused a move with this code. */
export const afterRefusal = (state: LessonState, code: string): LessonState =>
  state.phase === "trap" && code === stepOf(state).trap?.code ? { ...state, phase: "goal" } : state;

/** After a legal move of the learner's. Meeting the goal at once skips the trap. */
export function afterMove(state: LessonState, move: string): LessonState {
  const step = stepOf(state);
  const next = play(state, { move, chance: step.chance });
  if (!step.isMet({ before: state.position, after: next.position })) return { ...next, phase: "missed" };
  return step.replies ? { ...next, phase: "reply" } : atStep(next, next.stepIndex + 1);
}

export function afterReply(state: LessonState): LessonState {
  const reply = stepOf(state).replies?.find(({ move }) => !refusalOf(state, move));
  if (!reply) throw new Error(`Lesson ${state.lesson.id} has no legal reply`);
  return atStep(play(state, reply), state.stepIndex + 1);
}

/** Every legal move that meets the step's goal. */
export function solutions(state: LessonState): string[] {
  const { rules, position } = state;
  return rules
    .legalMoves(position)
    .map((move) => rules.formatMove(move))
    .filter((move) => afterMove(state, move).phase !== "missed");
}

/** The move that the lesson asks for. In a trap it is illegal. */
export const moveToShow = (state: LessonState): string =>
  (state.phase === "trap" && stepOf(state).trap?.move) || itemAt(solutions(state), 0);

/** The highlight stays after a miss, because the advice refers to it. */
export function spotlightOf(state: LessonState): readonly string[] {
  const step = stepOf(state);
  if (state.phase === "reply" || state.phase === "done") return [];
  return (state.phase === "trap" ? (step.trap ?? step) : step).spotlight;
}

/** The text to show. The task stays until the opponent has replied. */
export function textOf(state: LessonState): string {
  const { phase, lesson, played, position } = state;
  const step = stepOf(state);
  if (phase === "done") return lesson.praise();
  if (phase === "trap") return (step.trap ?? step).say();
  if (phase !== "missed") return step.say();
  return step.miss?.({ before: itemAt(played, -1).before, after: position }) ?? step.say();
}
