/** Why something was not allowed. `code` is stable and gets translated; `message` names the cause. */
export interface Refusal<Code extends string = string> {
  readonly code: Code;
  readonly message: string;
}

export interface Refused<Why extends Refusal = Refusal> {
  readonly ok: false;
  readonly error: Why;
}

/** Refusals are returned as values. Only faults are thrown. */
export type Result<Value> = { readonly ok: true; readonly value: Value } | Refused;

export const ok = <Value>(value: Value): Result<Value> => ({ ok: true, value });

export const refused = <Why extends Refusal>(error: Why): Refused<Why> => ({ ok: false, error });
