/** A `requestHandler` for a client of the SDK, which otherwise waits for an answer for ever. */
export const timeOutAfter = (ms: number): object => ({
  connectionTimeout: ms,
  requestTimeout: ms,
  throwOnRequestTimeout: true,
});
