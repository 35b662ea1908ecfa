import { SendMessageCommand, SQSClient } from "@aws-sdk/client-sqs";
import * as z from "zod/mini";
import { clientConfig } from "./aws.ts";
import { readEnvironment } from "./environment.ts";

/** The longest that SQS holds a message back. */
export const LONGEST_DELAY_MS = 15 * 60_000;

/** It only says "look at this". With a `deadline`, it is the timer that was set for that time. */
export const Reminder = z.object({ subject: z.string(), deadline: z.optional(z.number()) });
export type Reminder = z.infer<typeof Reminder>;

export interface Queue {
  /** For the follower. */
  send(reminder: Reminder, delayMs?: number): Promise<void>;
  /** For the bots, who have a queue of their own so that their thinking never delays a timer. */
  callBot(game: string, delayMs: number): Promise<void>;
}

export function queueOn(variables: unknown, client: SQSClient): Queue {
  const { QUEUE_URL, BOT_QUEUE_URL } = readEnvironment(variables);
  async function send(QueueUrl: string, reminder: Reminder, delayMs = 0): Promise<void> {
    // Rounded up, so that a timer is never early.
    const DelaySeconds = Math.max(0, Math.ceil(delayMs / 1000));
    await client.send(
      new SendMessageCommand({ QueueUrl, MessageBody: JSON.stringify(reminder), DelaySeconds }),
    );
  }
  return {
    send: (reminder, delayMs) => send(QUEUE_URL, reminder, delayMs),
    callBot: (subject, delayMs) => send(BOT_QUEUE_URL, { subject }, delayMs),
  };
}

export function connectQueue(variables: unknown): Queue {
  const endpoint = new URL(readEnvironment(variables).QUEUE_URL).origin;
  return queueOn(variables, new SQSClient({ ...clientConfig(3000), endpoint }));
}
