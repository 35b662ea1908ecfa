import pMap from "p-map";
import { MAX_DELAY_MS, type Queue } from "../ports/queue.ts";
import type { Services } from "../services.ts";
import { LISTS, sortable } from "../stores/lists.ts";
import type { Range } from "../stores/view-store.ts";

/** The entries whose deadline is near enough for a timer, or whose timer or bot job may have been lost. */
export const nearDeadlines = ({ now }: Services): Range => ({ to: sortable(now() + MAX_DELAY_MS) });

/** Queues a job for each game or championship in the list of deadlines, or in a range of it. Returns their number. */
export async function queueDeadlineChecks(
  { views }: Services,
  queue: Queue,
  range: Range = {},
): Promise<number> {
  const entries = await views.list(LISTS.deadlines, range);
  await pMap(entries, ({ key }) => queue.send("worker", { streamId: key }), {
    concurrency: 32,
    stopOnError: false,
  });
  return entries.length;
}

export const isAnyDeadlineNear = async (services: Services): Promise<boolean> =>
  (await services.views.list(LISTS.deadlines, { ...nearDeadlines(services), limit: 1 })).length > 0;
