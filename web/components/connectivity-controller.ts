import type { ReactiveController, ReactiveControllerHost } from "lit";
import { site } from "../data/site.ts";

/** Tells an element whenever the site is lost or found. Unless it says otherwise, it renders again. */
export function connectivityController(
  host: ReactiveControllerHost,
  changed = (): void => host.requestUpdate(),
): ReactiveController {
  let connected: AbortController | undefined;
  return {
    hostConnected: () => site.connectivity.watch(changed, (connected = new AbortController()).signal),
    hostDisconnected: () => connected?.abort(),
  };
}
