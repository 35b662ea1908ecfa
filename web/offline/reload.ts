import { pause } from "../net/back-off.ts";

/** How long Reload waits for a new release to be fetched. */
const FETCH_MS = 15_000;

/** There are none over plain HTTP, and where storage is blocked even looking may throw. */
function serviceWorkers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

export const workers = serviceWorkers();

async function fetchLatest(): Promise<void> {
  const registration = await workers?.getRegistration();
  await registration?.update();
  if (!registration?.installing && !registration?.waiting) return;
  await new Promise((resolve) => workers?.addEventListener("controllerchange", resolve));
}

/** On a slow line a plain reload would be given the kept release again. */
export async function reloadLatest(): Promise<void> {
  await Promise.race([fetchLatest().catch(() => {}), pause(FETCH_MS)]);
  location.reload();
}
