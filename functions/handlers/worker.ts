import type {
  DynamoDBRecord,
  DynamoDBStreamEvent,
  ScheduledEvent,
  SQSBatchResponse,
  SQSEvent,
} from "aws-lambda";
import pMap from "p-map";
import { isOfKind } from "../event-store/stream-id.ts";
import { nearDeadlines, queueDeadlineChecks } from "../games/deadline-checks.ts";
import { MODERATION_CHECKPOINT } from "../moderation/reactors.ts";
import { announceToFollowers } from "../notifications/announce-offer.ts";
import { queueTimeLowChecks } from "../notifications/time-low.ts";
import type { Job, Queue } from "../ports/queue.ts";
import { ratingCheckpoints } from "../ratings/write-rows.ts";
import { logFault, type Services } from "../services.ts";
import { queueUnfinished } from "../subscriptions/long-work.ts";
import { areViewsComplete, UPGRADE_JOB, viewsUpgrader } from "../subscriptions/upgrade-views.ts";
import { CONCURRENCY, runJobs } from "./jobs.ts";
import { playerDataProjections, subscriptions } from "./subscriptions.ts";

type WorkerEvent = DynamoDBStreamEvent | SQSEvent | ScheduledEvent;
export type WorkerHandler = (event: WorkerEvent) => Promise<SQSBatchResponse>;

/** Changes that have not been started after this long go to the queue, so that the function ends within its time. */
const BATCH_MS = 6000;

const isFromQueue = (event: WorkerEvent): event is SQSEvent =>
  "Records" in event && event.Records.every((record) => "messageId" in record);

/** The function that runs the projections and reactors. The change feed, the queue and a schedule call it. */
export function workerHandler(services: Services, queue: Queue): WorkerHandler {
  const runSubscribers = subscriptions(services.gameCache);
  // Each stream gets new subscriptions, which remember nothing and so skip no row.
  const upgradeViews = viewsUpgrader(services, queue, (id) =>
    playerDataProjections()(id, { services, queue }),
  );
  let hasCheckedViews = false;

  /** On AWS, the first player of a new site may come before its first sweep. */
  async function checkViewsOnce(): Promise<void> {
    if (hasCheckedViews) return;
    hasCheckedViews = true;
    if (!(await areViewsComplete(services.views))) await queue.send("worker", { streamId: UPGRADE_JOB });
  }

  /** A stream that fails must not hold up the feed, so it becomes a job, which the queue retries by itself. */
  async function onChanges(records: readonly DynamoDBRecord[]): Promise<void> {
    const streamIds = new Set(
      records.flatMap(({ dynamodb }) => (dynamodb?.Keys?.game ?? dynamodb?.Keys?.key)?.S ?? []),
    );
    const until = performance.now() + BATCH_MS;
    async function onChange(streamId: string): Promise<void> {
      if (performance.now() > until) return queue.send("worker", { streamId });
      try {
        await runSubscribers(streamId, { services, queue });
        if (isOfKind("player", streamId)) await checkViewsOnce();
      } catch (error) {
        logFault(services, "A projection or reactor failed", error, { streamId });
        await queue.send("worker", { streamId });
      }
    }
    await pMap(streamIds, onChange, { concurrency: CONCURRENCY, stopOnError: false });
  }

  async function sweep(): Promise<void> {
    hasCheckedViews = true;
    await queueDeadlineChecks(services, queue, nearDeadlines(services));
    await queueTimeLowChecks(services, queue);
    await queueUnfinished(services.views, queue, [...ratingCheckpoints(services), MODERATION_CHECKPOINT]);
    await upgradeViews();
  }

  function runJob(job: Job): Promise<void> {
    const { streamId, deadline, mayReschedule, round, delivery, followers } = job;
    // A notification has come this way only to be delayed.
    if (delivery) return queue.send("notifications", job);
    if (followers) return announceToFollowers(services, queue, streamId, followers);
    if (streamId === UPGRADE_JOB) return upgradeViews(round);
    return runSubscribers(streamId, { services, queue, firedDeadline: deadline, mayReschedule, round });
  }

  return async (event) => {
    if (isFromQueue(event)) return runJobs(services, event.Records, runJob);
    await ("Records" in event ? onChanges(event.Records) : sweep());
    return { batchItemFailures: [] };
  };
}
