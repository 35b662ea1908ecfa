/** Each conflict means that someone else's write has succeeded, so this many in a row is a fault. */
const MAX_ATTEMPTS = 30;

/** The attempt's conditional write failed, because someone else wrote first. */
export const CONFLICT = Symbol("conflict");

/** The attempt used cached data, and its result must be confirmed on the latest. */
export const MAY_BE_STALE = Symbol("may be stale");

/** Optimistic concurrency: repeats "read, decide, write on condition" until it gives a result. */
export async function retryOnConflict<Value>(
  key: string,
  attempt: (isRetry: boolean) => Promise<Value | typeof CONFLICT | typeof MAY_BE_STALE>,
): Promise<Value> {
  for (let count = 0; count < MAX_ATTEMPTS; count += 1) {
    const value = await attempt(count > 0);
    if (value !== CONFLICT && value !== MAY_BE_STALE) return value;
  }
  throw new Error(`A write to ${key} met ${MAX_ATTEMPTS} conflicts in a row`);
}
