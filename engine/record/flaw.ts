import { refused, type Refusal, type Refused } from "../result.ts";

/** Why a record is refused. Its message begins with the place, and `code` is the rule's if it breaks one. */
export interface Flaw extends Refusal {
  /** From 1. */
  readonly line: number;
}

export const flawAt = (line: number, problem: string, code = "bad-record", what?: string): Refused<Flaw> =>
  refused({ code, line, message: `Line ${line}${what ? `, ${what}` : ""}: ${problem}` });
