import type { ReactiveController } from "lit";

/** Calls `start` whenever its element enters the document, with a signal that aborts when the element leaves. */
export function whileConnected(start: (signal: AbortSignal) => unknown): ReactiveController {
  let connected: AbortController | undefined;
  return {
    hostConnected: () => start((connected = new AbortController()).signal),
    hostDisconnected: () => connected?.abort(),
  };
}
