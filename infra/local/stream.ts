// Stands in for the tables' streams, and for Lambda's reading of them.
import type { AttributeValue, DynamoDBRecord, DynamoDBStreamEvent } from "aws-lambda";
import { randomUUID } from "node:crypto";
import { FEEDS } from "../system.ts";
import type { Journal } from "./journal.ts";
import type { Invoke } from "./lambda.ts";

/** Records gather for this long, so that a move's push never waits behind its follow-up. */
const POLL_MS = 50;
/** Lambda polls a stream this often. After a batch with this many writes so does this, and one follow-up serves several moves. */
const BUSY = { pollMs: 250, writes: 8 };

/** The partition key of a written item. Records of one partition that wait together are delivered as one. */
export type Keys = Readonly<Record<string, AttributeValue>>;

const recordOf = (name: string): DynamoDBRecord => ({
  eventID: randomUUID(),
  eventName: "INSERT",
  eventSource: "aws:dynamodb",
  dynamodb: { Keys: JSON.parse(name), StreamViewType: "KEYS_ONLY" },
});

export class Stream {
  readonly #journal: Journal<Keys>;
  /** By partition, how many writes are under way or not followed up. While there are any, it is in the journal. */
  readonly #open = new Map<string, number>();
  /** Those of them that have been made, and wait for the next batch. */
  readonly #ready = new Map<string, number>();
  #invoke: Invoke<DynamoDBStreamEvent, unknown> | undefined;
  #timer: NodeJS.Timeout | undefined;
  #delivering: Promise<void> | undefined;
  #failures = 0;
  #busyUntil = 0;

  constructor(journal: Journal<Keys>) {
    this.#journal = journal;
    for (const keys of journal.left()) {
      this.#open.set(JSON.stringify(keys), 1);
      this.#ready.set(JSON.stringify(keys), 1);
    }
  }

  get isBusy(): boolean {
    return this.#ready.size > 0 || this.#delivering !== undefined;
  }

  /** Call this before a write, and its result after it. A crash in between then costs a needless follow-up at worst. */
  expect(keys: Keys): () => void {
    const name = JSON.stringify(keys);
    if (!this.#open.has(name)) this.#journal.keep(name, keys);
    add(this.#open, name, 1);
    return () => {
      add(this.#ready, name, 1);
      this.#poll();
    };
  }

  connect(invoke: Invoke<DynamoDBStreamEvent, unknown>): void {
    this.#invoke = invoke;
    this.#poll();
  }

  async close(): Promise<void> {
    this.#invoke = undefined;
    clearTimeout(this.#timer);
    await this.#delivering;
  }

  #poll(): void {
    const invoke = this.#invoke;
    if (!invoke || this.#timer || this.#ready.size === 0) return;
    this.#timer = setTimeout(
      () => {
        this.#delivering = this.#deliver(invoke).finally(() => {
          this.#timer = this.#delivering = undefined;
          this.#poll();
        });
      },
      Math.max(POLL_MS * 2 ** this.#failures, this.#busyUntil - performance.now()),
    );
  }

  async #deliver(invoke: Invoke<DynamoDBStreamEvent, unknown>): Promise<void> {
    const batch = [...this.#ready].slice(0, FEEDS.stream.batchSize);
    const isDone = (await invoke({ Records: batch.map(([name]) => recordOf(name)) })) !== undefined;
    if (batch.reduce((sum, [, writes]) => sum + writes, 0) >= BUSY.writes)
      this.#busyUntil = performance.now() + BUSY.pollMs;
    if (!isDone && (this.#failures += 1) <= FEEDS.stream.retries) return;
    this.#failures = 0;
    if (!isDone) console.error("A batch of follow-ups has been given up until the next start.");
    for (const [name, writes] of batch) {
      add(this.#ready, name, -writes);
      if (isDone && add(this.#open, name, -writes) === 0) this.#journal.drop(name);
    }
  }
}

function add(counts: Map<string, number>, name: string, amount: number): number {
  const count = (counts.get(name) ?? 0) + amount;
  if (count === 0) counts.delete(name);
  else counts.set(name, count);
  return count;
}
