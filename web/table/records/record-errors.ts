// Why a record cannot be read, in the page's language. The wording is in engine/record/messages.ts.
import { msg, str } from "@lit/localize";
import { isRecordError } from "../../../engine/record/error.ts";
import {
  errorMessage,
  notTextMessage,
  tooLargeMessage,
  type Translator,
} from "../../../engine/record/messages.ts";
import type { Problem } from "../../../engine/record/problems.ts";
import type { Refusal } from "../../../engine/result.ts";
import { language, listOf } from "../../ui/locale.ts";

const MAX_QUOTED = 40;

/** A function, because lit-localize replaces `msg` when it is configured. */
const translator = (): Translator => ({
  msg,
  str,
  quote: (typed) => msg(str`“${typed.length > MAX_QUOTED ? `${typed.slice(0, MAX_QUOTED)}…` : typed}”`),
  oneOf: (choices) => listOf(choices, "disjunction"),
});

/** A problem's `detail` comes from a game's rules and is English only, so it is replaced or left out. */
function withoutEnglish(problem: Problem, rule: string | undefined): Problem {
  if (problem.kind === "broken-rule")
    return { ...problem, detail: rule ?? msg("The rules do not allow this.") };
  return problem.kind === "bad-board" ? { ...problem, detail: undefined } : problem;
}

/** Returns `undefined` for a refusal that is not about a record's text. `explainRule` words a rule's code. */
export function explainRecordProblem(
  refusal: Refusal,
  explainRule?: (code: string) => string | undefined,
): string | undefined {
  if (isRecordError(refusal)) {
    // The English message keeps the details, which name the exact edge or field.
    if (language() === "en") return refusal.message;
    const problem = withoutEnglish(refusal.problem, explainRule?.(refusal.code));
    return errorMessage({ ...refusal, problem }, translator());
  }
  if (refusal.code === "too-large") return tooLargeMessage(translator());
  return refusal.code === "not-text" ? notTextMessage(translator()) : undefined;
}
