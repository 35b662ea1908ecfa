import type { Quotas } from "./quotas.ts";

/** Calls a function. Resolves to `undefined` if it threw, ran out of time, or its response was too large. */
export type Invoke<Event, Response> = (event: Event) => Promise<Response | undefined>;

/**
 * Gives a handler Lambda's limits on time and on the size of its response.
 * A handler that runs out of time cannot be killed here, so its result is ignored.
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
