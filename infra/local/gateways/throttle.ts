/** Tells whether one more request may pass just now. */
export type Throttle = () => boolean;

export const UNTHROTTLED: Throttle = () => true;

/** A stage's throttle: a bucket of `burst` tokens that refills at a steady rate. */
export function throttle(perSecond: number, burst: number, now = (): number => performance.now()): Throttle {
  let tokens = burst;
  let filledAt = now();
  return () => {
    const time = now();
    tokens = Math.min(burst, tokens + ((time - filledAt) / 1000) * perSecond);
    filledAt = time;
    if (tokens < 1) return false;
    tokens -= 1;
    return true;
  };
}
