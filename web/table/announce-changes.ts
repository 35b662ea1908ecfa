import type { ReactiveController } from "lit";
import { announce } from "../ui/announce.ts";

/** Scrubbing passes many moves, and only the one that it comes to rest on is told. */
const REST_MS = 200;

/** Announces `words` whenever `place` has changed. */
export function announceChanges(place: () => unknown, words: () => string): ReactiveController {
  let last: { readonly place: unknown } | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  return {
    hostUpdated() {
      const now = place();
      if (last && now !== last.place) {
        clearTimeout(timer);
        timer = setTimeout(() => announce(words()), REST_MS);
      }
      last = { place: now };
    },
    hostDisconnected: () => clearTimeout(timer),
  };
}
