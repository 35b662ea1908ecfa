import { quote } from "../protocol/parse.ts";
import { refused, type Refusal, type Refused } from "../result.ts";
import { describeProblem, type Problem } from "./problems.ts";

/** The header or move on a line that caused an error. */
export type ErrorLocation =
  | { readonly header: string; readonly isMissing: boolean }
  | { readonly move: number; readonly typed: string };

/**
 * Why a record is refused. The message starts with the location. If a move breaks a rule, `code` is that
 * rule's code.
 */
export interface RecordError extends Refusal {
  /** Counts from 1. */
  readonly line: number;
  readonly part?: ErrorLocation;
  readonly problem: Problem;
}

export const isRecordError = (refusal: Refusal): refusal is RecordError =>
  "line" in refusal && "problem" in refusal;

function describeLocation(part: ErrorLocation): string {
  if ("move" in part) return `move ${part.move}, ${quote(part.typed)}`;
  return `${part.isMissing ? "no" : "the"} ${part.header} header`;
}

export const recordErrorAt = (
  line: number,
  problem: Problem,
  code = "bad-record",
  part?: ErrorLocation,
): Refused<RecordError> =>
  refused({
    code,
    line,
    message: `Line ${line}${part ? `, ${describeLocation(part)}` : ""}: ${describeProblem(problem)}`,
    problem,
    ...(part && { part }),
  });
