import { quote } from "../protocol/parse.ts";
import { refused, type Refusal, type Refused } from "../result.ts";
import { inEnglish, type Problem } from "./problems.ts";

/** The header or move on a line that caused an error. */
export type Part =
  | { readonly header: string; readonly isMissing: boolean }
  | { readonly move: number; readonly typed: string };

/**
 * Why a record is refused. The message starts with the location. If a move breaks a rule, `code` is that
 * rule's code.
 */
export interface Flaw extends Refusal {
  /** Counts from 1. */
  readonly line: number;
  readonly part?: Part;
  readonly problem: Problem;
}

export const isFlaw = (refusal: Refusal): refusal is Flaw => "line" in refusal && "problem" in refusal;

function named(part: Part): string {
  if ("move" in part) return `move ${part.move}, ${quote(part.typed)}`;
  return part.isMissing ? `no ${part.header} header` : part.header;
}

export const flawAt = (line: number, problem: Problem, code = "bad-record", part?: Part): Refused<Flaw> =>
  refused({
    code,
    line,
    message: `Line ${line}${part ? `, ${named(part)}` : ""}: ${inEnglish(problem)}`,
    problem,
    ...(part && { part }),
  });
