import type { Result } from "../engine/result.ts";
import { UsageError } from "../infra/usage-error.ts";

/** The value, or else the refusal as the command's error. `within` names the flag at fault. */
export function orExplain<Value>(result: Result<Value>, within = ""): Value {
  if (!result.ok) throw new UsageError(within + result.error.message);
  return result.value;
}
