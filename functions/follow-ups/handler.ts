import type {
  DynamoDBRecord,
  DynamoDBStreamEvent,
  ScheduledEvent,
  SQSBatchResponse,
  SQSEvent,
  SQSRecord,
} from "aws-lambda";
import pMap from "p-map";
import { LONGEST_DELAY_MS, type Queue } from "../queue.ts";
import { AT_ONCE, attempting, onMessages } from "../reminders.ts";
import type { Services } from "../services.ts";
import { LISTS, sortable } from "../views/lists.ts";
import { followUps } from "./follow-ups.ts";

export type FollowUpEvent = DynamoDBStreamEvent | SQSEvent | ScheduledEvent;
export type FollowUpHandler = (event: FollowUpEvent) => Promise<SQSBatchResponse>;

/** What has not been begun after this long goes to the queue, so that a long batch ends within the function's time. */
const BATCH_MS = 6000;

const isMessage = (record: DynamoDBRecord | SQSRecord): record is SQSRecord => "messageId" in record;

/** The function behind the tables' streams, the queue and the sweep's schedule. */
export function followUpHandler(services: Services, queue: Queue): FollowUpHandler {
  const succeeds = attempting(services, followUps(services, queue));

  /** One failing game must not hold up the stream, so it is handed to the queue, which retries it alone. */
  async function onStream(records: readonly DynamoDBRecord[]): Promise<void> {
    const subjects = new Set(
      records.flatMap(({ dynamodb }) => (dynamodb?.Keys?.game ?? dynamodb?.Keys?.key)?.S ?? []),
    );
    const until = performance.now() + BATCH_MS;
    const follow = async (subject: string): Promise<void> => {
      if (performance.now() > until || !(await succeeds({ subject }))) await queue.send({ subject });
    };
    await pMap(subjects, follow, { ...AT_ONCE, stopOnError: false });
  }

  /** Has every game looked at whose deadline has come within the queue's reach, or whose timer or call for a bot may have been lost. */
  async function sweep(): Promise<void> {
    const due = await services.views.list(LISTS.deadlines, {
      to: sortable(services.now() + LONGEST_DELAY_MS),
    });
    await pMap(due, ({ key }) => queue.send({ subject: key }), { concurrency: 32, stopOnError: false });
  }

  return async (event) => {
    if (!("Records" in event)) await sweep();
    const records: (DynamoDBRecord | SQSRecord)[] = "Records" in event ? event.Records : [];
    await onStream(records.filter((record) => !isMessage(record)));
    return onMessages(records.filter(isMessage), succeeds);
  };
}
