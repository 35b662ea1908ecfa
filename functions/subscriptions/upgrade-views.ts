// Rebuilds the views after an upgrade that has changed their shape, by queueing a job for every stream.
import pMap from "p-map";
import type { Queue } from "../ports/queue.ts";
import type { Services } from "../services.ts";
import { SCAN_START, type ScanPosition } from "../stores/stream-scanner.ts";
import { VIEWS_VERSION, type ViewStore } from "../stores/view-store.ts";
import { INDEX_PASS_KEY, markIndexComplete, requestIndexPass, runIndexPass } from "./index-pass.ts";
import { JOB_MS, queueNextRound } from "./long-work.ts";

/** This row's `seq` is the version of the views. While their rebuild goes on, its `data` is the scan's position. */
const VERSION_KEY = { key: "views", part: "version" };

/** A job with this in place of a stream's id goes on with the rebuild, or with the index pass. */
export const UPGRADE_JOB = "views#upgrade";

/** No stream needs to be queued for a rebuild. */
export const markViewsCurrent = (views: ViewStore): Promise<void> =>
  views.put({ ...VERSION_KEY, seq: VIEWS_VERSION });

/** Call this once every stream's subscribers have run. */
export async function markViewsComplete(views: ViewStore): Promise<void> {
  await markIndexComplete(views);
  await markViewsCurrent(views);
}

/** Whether the views from which a player's data is read have every stream. */
export async function areViewsComplete(views: ViewStore): Promise<boolean> {
  const rows = await views.get([VERSION_KEY, INDEX_PASS_KEY]);
  const finished = rows.filter(({ data }) => data === undefined);
  return (
    finished.length === 2 &&
    finished.some(({ part, seq }) => part === VERSION_KEY.part && seq >= VIEWS_VERSION)
  );
}

/** Queues streams until `hasTime` is false, and returns whether all have been. */
async function queueStreams(
  { views, scanStreams }: Services,
  queue: Queue,
  hasTime: () => boolean,
): Promise<boolean> {
  const [stored] = await views.get<ScanPosition>([VERSION_KEY]);
  let position = stored && stored.seq >= VIEWS_VERSION ? stored.data : SCAN_START;
  while (position && hasTime()) {
    const { streamIds, next } = await scanStreams(position);
    await pMap(streamIds, (streamId) => queue.send("worker", { streamId }), {
      concurrency: 32,
      stopOnError: false,
    });
    position = next;
    if (!position) await requestIndexPass(views);
    await views.put({ ...VERSION_KEY, seq: VIEWS_VERSION, data: position });
  }
  return !position;
}

/**
 * Returns the function that goes on with the rebuild and then with the index pass. It does nothing if the views are
 * complete. It can be cut short, repeated, or run in two processes at once. Calls in one process share the work.
 */
export function viewsUpgrader(
  services: Services,
  queue: Queue,
  indexStream: (streamId: string) => Promise<void>,
): (round?: number) => Promise<void> {
  let running: Promise<boolean> | undefined;

  async function work(): Promise<boolean> {
    if (await areViewsComplete(services.views)) return true;
    const until = performance.now() + JOB_MS;
    const hasTime = (): boolean => performance.now() < until;
    return (await queueStreams(services, queue, hasTime)) && runIndexPass(services, indexStream, hasTime);
  }

  return async (round) => {
    if (running) return void (await running);
    running = work();
    const isDone = await running.finally(() => (running = undefined));
    if (!isDone) await queueNextRound(queue, UPGRADE_JOB, round);
  };
}
