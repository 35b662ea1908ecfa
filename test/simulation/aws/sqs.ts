import { LONGEST_DELAY_MS } from "../../../functions/queue.ts";
import { FEEDS } from "../../../infra/system.ts";

/** A message that has failed is hidden for so many of its reader's time-outs, as in infra/feeds.ts. */
const TIME_OUTS_HIDDEN = 6;

/** A standard queue, and Lambda reading it. No message is ever lost: it is handled, or goes to the dead letters. */
export class Sqs {
  #world;
  #reader;
  #spec;
  #giveUp;
  #visible = [];
  #sent = 0;
  #underWay = 0;

  constructor(world, reader, spec, giveUp) {
    this.#world = world;
    this.#reader = reader;
    this.#spec = spec;
    this.#giveUp = giveUp;
  }

  send(reminder, delayMs = 0) {
    const world = this.#world;
    if (delayMs > LONGEST_DELAY_MS) throw new Error(`SQS cannot delay a message by ${delayMs} ms`);
    const delay = 1000 * Math.max(0, Math.ceil(delayMs / 1000)) + world.between(5, 50);
    const add = (lateness) => {
      const message = { messageId: String(++this.#sent), body: JSON.stringify(reminder), deliveries: 0 };
      this.#show({ ...message, doomed: world.strikes("queue message undeliverable") }, delay + lateness);
    };
    add(world.strikes("queue message overtaken") ? world.between(300, 60_000) : 0);
    if (world.strikes("queue message repeated")) add(world.between(1, 60_000));
  }

  #show(message, ms) {
    this.#world.outside.after(ms, () => {
      if (message.deliveries < FEEDS.deliveries) this.#visible.push(message);
      else this.#giveUp(JSON.parse(message.body));
      this.#poll();
    });
  }

  #poll() {
    const { batchSize, atOnce } = this.#spec;
    if (this.#underWay >= atOnce || this.#visible.length === 0) return;
    const batch = this.#visible.splice(0, batchSize);
    this.#underWay += 1;
    const done = (result) => {
      const failed = result?.answer.batchItemFailures.map(({ itemIdentifier }) => itemIdentifier);
      for (const message of batch.filter(({ messageId }) => failed?.includes(messageId) ?? true)) {
        this.#show(
          { ...message, deliveries: message.deliveries + 1 },
          TIME_OUTS_HIDDEN * this.#reader.timeOutMs,
        );
      }
      this.#underWay -= 1;
      this.#poll();
    };
    const Records = batch.map(({ messageId, body }) => ({ messageId, body }));
    this.#reader.invoke({ Records }, done, { doomed: batch.some(({ doomed }) => doomed) });
  }
}
