import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { FollowedChampionship } from "../../data/championships/followed-championship.ts";

/** A Lit controller that renders its element again whenever the element's `championship` has changed. */
export function renderOnChange(
  host: ReactiveControllerHost & { readonly championship?: FollowedChampionship },
): ReactiveController {
  let followed: FollowedChampionship | undefined;
  let subscription: AbortController | undefined;
  function subscribeTo(championship: FollowedChampionship | undefined): void {
    if (championship === followed) return;
    subscription?.abort();
    [followed, subscription] = [championship, new AbortController()];
    championship?.changes.subscribe(() => host.requestUpdate(), subscription.signal);
  }
  return {
    hostConnected: () => host.requestUpdate(),
    hostUpdate: () => subscribeTo(host.championship),
    hostDisconnected: () => subscribeTo(undefined),
  };
}
