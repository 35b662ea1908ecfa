/** The SDK waits for ever unless it is given both a time and the order to throw. */
export const timeOut = (ms: number): object => ({
  connectionTimeout: ms,
  requestTimeout: ms,
  throwOnRequestTimeout: true,
});

/** For a function's client. Unless it may keep its chain of middleware, it builds that anew for each call. */
export const clientConfig = (timeOutMs: number): object => ({
  cacheMiddleware: true,
  requestHandler: timeOut(timeOutMs),
});
