import { refused, type Refusal, type Refused } from "../result.ts";
import { ENGLISH, errorMessage, notTextMessage, tooLargeMessage } from "./messages.ts";
import type { ErrorLocation, LocatedProblem, Problem } from "./problems.ts";

/**
 * Why a record is refused. The message starts with the location. If a move breaks a rule, `code` is that
 * rule's code.
 */
export type RecordError = Refusal & LocatedProblem;

export const isRecordError = (refusal: Refusal): refusal is RecordError =>
  "line" in refusal && "problem" in refusal;

export function recordErrorAt(
  line: number,
  problem: Problem,
  code = "bad-record",
  part?: ErrorLocation,
): Refused<RecordError> {
  const located = { line, problem, ...(part && { part }) };
  return refused({ code, message: errorMessage(located, ENGLISH), ...located });
}

export const TOO_LARGE = refused({ code: "too-large", message: tooLargeMessage(ENGLISH) });

export const NOT_TEXT = refused({ code: "not-text", message: notTextMessage(ENGLISH) });
