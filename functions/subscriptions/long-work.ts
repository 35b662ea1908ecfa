// Work that is too long for one call of the worker goes on in a chain of jobs.
import type { Queue } from "../ports/queue.ts";
import type { RowKey, ViewStore } from "../stores/view-store.ts";

/** After this long no further work is started, so that the function ends within its time. */
export const JOB_MS = 4000;

/** Lambda stops a chain of about 16 messages as a loop. After this many jobs, the next sweep starts another chain. */
const JOBS_IN_A_CHAIN = 10;

/** `round` is that of the job that is running. */
export async function queueNextRound(queue: Queue, streamId: string, round = 0): Promise<void> {
  if (round < JOBS_IN_A_CHAIN) await queue.send("worker", { streamId, round: round + 1 });
}

/** The sweep calls this. A checkpoint's `key` is its stream's id, and it has `data` while work is left. */
export async function queueUnfinished(
  views: ViewStore,
  queue: Queue,
  checkpoints: readonly RowKey[],
): Promise<void> {
  for (const { key, data } of await views.get(checkpoints))
    if (data) await queue.send("worker", { streamId: key });
}
