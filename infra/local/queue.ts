// Stands in for SQS's SendMessage, and for Lambda's reading of the queue.
import type { SQSBatchResponse, SQSEvent, SQSRecord } from "aws-lambda";
import { createHash, randomUUID } from "node:crypto";
import { LONGEST_DELAY_MS } from "../../functions/queue.ts";
import { FEEDS, type QueueSpec } from "../system.ts";
import type { Journal } from "./journal.ts";
import type { Invoke } from "./lambda.ts";
import { failure, type Answer, type Call } from "./stand-in.ts";

/** Shorter than on AWS, where it must outlast a throttled function. It doubles with each failure. */
const RETRY_MS = 1000;

export interface Message {
  readonly id: string;
  readonly body: string;
  readonly dueAt: number;
}

interface Delivery extends Message {
  readonly earlier: number;
}

const md5 = (text: string): string => createHash("md5").update(text).digest("hex");

const recordOf = ({ id, body, dueAt, earlier }: Delivery): SQSRecord => ({
  messageId: id,
  receiptHandle: randomUUID(),
  body,
  md5OfBody: md5(body),
  attributes: {
    ApproximateReceiveCount: String(earlier + 1),
    ApproximateFirstReceiveTimestamp: String(dueAt),
    SentTimestamp: String(dueAt),
    SenderId: "local",
  },
  messageAttributes: {},
  eventSource: "aws:sqs",
  eventSourceARN: "local",
  awsRegion: "local",
});

export class LocalQueue {
  readonly #journal: Journal<Message>;
  readonly #retryMs: number;
  readonly #timers = new Set<NodeJS.Timeout>();
  readonly #ready: Delivery[] = [];
  readonly #running = new Set<Promise<void>>();
  #reader: (QueueSpec & { readonly invoke: Invoke<SQSEvent, SQSBatchResponse> }) | undefined;
  #isClosed = false;

  constructor(journal: Journal<Message>, retryMs = RETRY_MS) {
    this.#journal = journal;
    this.#retryMs = retryMs;
    for (const message of journal.left()) this.#hold({ ...message, earlier: 0 });
  }

  /** Messages that are being held back do not count. */
  get isBusy(): boolean {
    return this.#ready.length > 0 || this.#running.size > 0;
  }

  answer({ target, body: input }: Call): Answer {
    const { MessageBody: body, DelaySeconds = 0 } = JSON.parse(input);
    const isInRange =
      Number.isInteger(DelaySeconds) && DelaySeconds >= 0 && DelaySeconds * 1000 <= LONGEST_DELAY_MS;
    if (target !== "AmazonSQS.SendMessage" || !isInRange) {
      return failure(400, "InvalidParameterValue", "SQS would not take this");
    }
    const message = { id: randomUUID(), body, dueAt: Date.now() + DelaySeconds * 1000 };
    this.#journal.keep(message.id, message);
    this.#hold({ ...message, earlier: 0 });
    return { status: 200, json: { MessageId: message.id, MD5OfMessageBody: md5(body) } };
  }

  connect(invoke: Invoke<SQSEvent, SQSBatchResponse>, spec: QueueSpec): void {
    this.#reader = { invoke, ...spec };
    this.#poll();
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    for (const timer of this.#timers) clearTimeout(timer);
    await Promise.all(this.#running);
  }

  #hold(delivery: Delivery): void {
    if (this.#isClosed) return;
    const wait = delivery.dueAt - Date.now();
    if (wait <= 0) {
      this.#ready.push(delivery);
      return this.#poll();
    }
    // Node's timers can fire a millisecond early, so this looks at the time again.
    const timer = setTimeout(
      () => {
        this.#timers.delete(timer);
        this.#hold(delivery);
      },
      Math.min(wait, LONGEST_DELAY_MS),
    );
    this.#timers.add(timer);
  }

  #poll(): void {
    if (!this.#reader) return;
    const { invoke, atOnce, batchSize } = this.#reader;
    while (!this.#isClosed && this.#ready.length > 0 && this.#running.size < atOnce) {
      const run = this.#deliver(invoke, this.#ready.splice(0, batchSize)).finally(() => {
        this.#running.delete(run);
        this.#poll();
      });
      this.#running.add(run);
    }
  }

  async #deliver(invoke: Invoke<SQSEvent, SQSBatchResponse>, batch: readonly Delivery[]): Promise<void> {
    const answer = await invoke({ Records: batch.map(recordOf) });
    for (const { id, body, earlier } of batch) {
      if (answer?.batchItemFailures.every(({ itemIdentifier }) => itemIdentifier !== id))
        this.#journal.drop(id);
      else if (earlier + 1 < FEEDS.deliveries) {
        this.#hold({ id, body, dueAt: Date.now() + this.#retryMs * 2 ** earlier, earlier: earlier + 1 });
        // A dead letter stays in the journal.
      } else console.error(`A follow-up has been given up until the next start: ${body}`);
    }
  }
}
