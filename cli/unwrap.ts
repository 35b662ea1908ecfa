import type { Result } from "../engine/result.ts";
import { UsageError } from "../infra/usage-error.ts";

/** Returns the result's value, or throws its refusal as a usage error. `prefix` names the flag at fault. */
export function unwrap<Value>(result: Result<Value>, prefix = ""): Value {
  if (!result.ok) throw new UsageError(prefix + result.error.message);
  return result.value;
}
