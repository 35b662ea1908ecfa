// The port to the job queues. A job may run late, twice or out of order.
import * as z from "zod/mini";

/** The longest that SQS can delay a message. */
export const MAX_DELAY_MS = 15 * 60_000;

/** Bots have a queue of their own, so that their thinking never delays a timer. */
type QueueName = "worker" | "bot";

/** A job only says which stream to look at. With a `deadline`, it is the timer that was set for that time. */
export interface Job {
  readonly streamId: string;
  readonly deadline?: number;
}

export interface Queue {
  send(queue: QueueName, job: Job, delayMs?: number): Promise<void>;
}

/** A job as a queue stores it. Queued jobs outlive an upgrade, so these names are fixed. */
const Message = z.object({ subject: z.string(), deadline: z.optional(z.number()) });

export const encodeJob = ({ streamId, deadline }: Job): string =>
  JSON.stringify({ subject: streamId, deadline });

export function decodeJob(body: string): Job {
  const { subject, deadline } = Message.parse(JSON.parse(body));
  return { streamId: subject, deadline };
}
