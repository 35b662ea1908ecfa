import type { Quotas } from "./quotas.ts";

/** Calls a function. Answers `undefined` if it threw, ran out of time or answered too much. */
export type Invoke<Event, Response> = (event: Event) => Promise<Response | undefined>;

/**
 * Stands in for Lambda around a handler. A function's time-out is shorter than either gateway's,
 * so it is the one that binds. A handler that overruns is abandoned, as it cannot be killed here.
 */
export function asLambda<Event, Response>(
  handler: (event: Event) => Promise<Response>,
  timeoutMs: number,
  quotas: Quotas,
): Invoke<Event, Response> {
  return async (event) => {
    let timer: NodeJS.Timeout | undefined;
    const timedOut = new Promise<undefined>((resolve) => {
      timer = setTimeout(resolve, timeoutMs, undefined);
    });
    // Handlers log their own faults.
    const response = await Promise.race([handler(event).catch(() => undefined), timedOut]);
    clearTimeout(timer);
    return response && Buffer.byteLength(JSON.stringify(response)) <= quotas.lambdaPayloadBytes
      ? response
      : undefined;
  };
}
