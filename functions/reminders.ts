// What both functions that read a queue do with its messages.
import type { SQSBatchResponse, SQSRecord } from "aws-lambda";
import pMap from "p-map";
import { parseJson } from "../engine/protocol/parse.ts";
import { Reminder } from "./queue.ts";
import type { Services } from "./services.ts";

export const AT_ONCE = { concurrency: 8 };

type Attempt = (reminder: Reminder) => Promise<boolean>;

/** Tells whether the work has succeeded, and logs why not. */
export const attempting =
  ({ logger }: Services, work: (reminder: Reminder) => Promise<unknown>): Attempt =>
  async (reminder) => {
    try {
      await work(reminder);
      return true;
    } catch (error) {
      logger.error("A follow-up failed", { subject: reminder.subject, error });
      return false;
    }
  };

/** The answer names those that the queue must deliver again. */
export async function onMessages(
  messages: readonly SQSRecord[],
  succeeds: Attempt,
): Promise<SQSBatchResponse> {
  const failure = async ({ body, messageId }: SQSRecord): Promise<{ itemIdentifier: string }[]> => {
    const json = parseJson(body);
    const reminder = json.ok ? Reminder.safeParse(json.value).data : undefined;
    return reminder && (await succeeds(reminder)) ? [] : [{ itemIdentifier: messageId }];
  };
  return { batchItemFailures: (await pMap(messages, failure, AT_ONCE)).flat() };
}
