import { newId } from "../ids.ts";
import type { Services } from "../services.ts";
import { MAX_AGE_MS } from "./notification.ts";

/** The claim that a key has until a job has taken it. */
const UNCLAIMED = "unclaimed";

/** Jobs can repeat, so each first claims its work. A retry carries the `previous` claim, and replaces it. */
export async function withClaim(
  { scratch, now }: Services,
  key: string,
  previous: string | undefined,
  work: (claim: string) => Promise<unknown>,
): Promise<void> {
  const [expected, claim, until] = [previous ?? UNCLAIMED, newId(), now() + MAX_AGE_MS];
  // A write whose answer was lost is repeated by the SDK, and then fails its own condition.
  const isClaimed =
    (await scratch.compareAndSet(key, expected, claim, until)) || (await scratch.get(key)) === claim;
  if (!isClaimed) return;
  try {
    await work(claim);
  } catch (error) {
    // The queue delivers this job again.
    await scratch.compareAndSet(key, claim, expected, until);
    throw error;
  }
}
