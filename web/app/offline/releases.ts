// The page's side of the service worker: starting it, and moving on to a new release.
import { WORKER_FILE } from "../../../engine/protocol/offline.ts";
import { pause } from "../../data/api/back-off.ts";
import { releaseScript, workers } from "../../data/reload.ts";
import { hasUnsavedWork } from "../../data/storage/browser-store.ts";
import { currentRoute, type Route } from "../routes.ts";

const CHECK_MS = 60 * 60_000;
/** Whoever arrives at one of these is in the middle of nothing. */
const BETWEEN_GAMES: readonly Route["page"][] = ["home", "games", "lobby", "archive", "players", "puzzles"];
/** Once a later release has taken over, the next step to a page between games loads the document anew. */
function followReleases(container: ServiceWorkerContainer): void {
  const introduce = (): void => container.controller?.postMessage(releaseScript(), []);
  // The first worker may well be older than the page, which came from the site.
  let [hasChanged, isOutdated] = [false, false];
  container.addEventListener("controllerchange", () => {
    hasChanged = true;
    introduce();
  });
  container.addEventListener("message", ({ data }) => (isOutdated = hasChanged && !data.isCurrent));
  introduce();

  const moveOn = (event: Event): void => {
    if (!isOutdated || !BETWEEN_GAMES.includes(currentRoute().page) || hasUnsavedWork()) return;
    event.stopImmediatePropagation();
    location.reload();
  };
  addEventListener("popstate", moveOn, { capture: true });
}

/** A browser looks for a new worker when a document loads, which an installed app may not do for weeks. */
function checkNowAndThen(registration: ServiceWorkerRegistration): void {
  let checkedAt = Date.now();
  const check = (): void => {
    if (document.hidden || Date.now() - checkedAt < CHECK_MS) return;
    registration.update().then(
      () => (checkedAt = Date.now()),
      () => {},
    );
  };
  document.addEventListener("visibilitychange", check);
  addEventListener("popstate", check);
}

/** Has this release kept for use with no network, once `isShown` says that the first view needs the line no more. */
export async function keepForOffline(isShown: () => boolean): Promise<void> {
  if (!workers) return;
  // `npm start` may have left a worker at this address, which would stand in for a slow development server.
  if (import.meta.env.DEV)
    return void workers.getRegistration().then(
      (left) => left?.unregister(),
      () => {},
    );
  followReleases(workers);
  do await pause(1000);
  while (document.readyState !== "complete" || !isShown());
  const register = async (): Promise<ServiceWorkerRegistration | undefined> =>
    workers?.register(`/${WORKER_FILE}`).catch(() => undefined);
  // The network may go before the first copy is whole.
  addEventListener("online", register);
  const registration = await register();
  if (registration) checkNowAndThen(registration);
}
