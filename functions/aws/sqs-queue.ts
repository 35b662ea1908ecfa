// The `Queue` port on SQS.
import { SendMessageCommand, SQSClient } from "@aws-sdk/client-sqs";
import { encodeJob, type Queue } from "../ports/queue.ts";
import { timeOutAfter } from "./client-config.ts";
import { parseEnvironment } from "./environment.ts";

export function sqsQueue(variables: unknown): Queue {
  const { QUEUE_URL, BOT_QUEUE_URL, BOTS_ONLY_QUEUE_URL } = parseEnvironment(variables);
  const urls = { worker: QUEUE_URL, bot: BOT_QUEUE_URL, "bots-only": BOTS_ONLY_QUEUE_URL };
  const client = new SQSClient({ endpoint: new URL(QUEUE_URL).origin, requestHandler: timeOutAfter(3000) });
  return {
    async send(queue, job, delayMs = 0) {
      // Rounded up, so that a timer is never early.
      const DelaySeconds = Math.max(0, Math.ceil(delayMs / 1000));
      await client.send(
        new SendMessageCommand({ QueueUrl: urls[queue], MessageBody: encodeJob(job), DelaySeconds }),
      );
    },
  };
}
