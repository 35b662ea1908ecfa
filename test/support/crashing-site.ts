// The real `http` and `worker` functions on any adapter of the tables, each with its own caches, as on Lambda.
import { httpHandler } from "../../functions/handlers/http.ts";
import { workerHandler } from "../../functions/handlers/worker.ts";
import { encodeJob } from "../../functions/ports/queue.ts";
import { TABLES } from "../../functions/ports/table-definitions.ts";
import { createServices } from "../../functions/services.ts";
import { Api } from "./api.ts";
import { itemBytes } from "./tables.ts";

const CRASH = new Error("The function has crashed");
const WRITES = ["put", "update", "delete"];

/** A request that a crash has cut off is sent again, as a client does. So is a batch of the change feed or the queue. */
export class CrashingSite {
  /** The calls to the tables so far, and the items that they have read. */
  usage = { writes: 0, reads: 0, itemsRead: 0 };
  largest = { item: 0, answer: 0 };
  crashes = 0;
  faults = [];
  api = Object.assign(new Api(""), { call: (...args) => this.#request(...args) });
  #tables;
  #instance;
  #callsLeft = Infinity;
  #changed = new Set();
  #jobs = [];

  constructor(tables) {
    this.#tables = tables;
    this.restart();
  }

  /** Both functions die just after this many more calls to the tables, and never hear the last one's answer. */
  crashAfter(calls) {
    this.#callsLeft = calls;
  }

  /** New instances, with empty caches. */
  restart() {
    const instance = { isDead: false };
    const method = (name) => [name, (...args) => this.#call(instance, name, ...args)];
    const tables = Object.fromEntries([...WRITES, "get", "batchGet", "query", "scan"].map(method));
    const log = (message, details) => instance.isDead || this.faults.push([message, details]);
    const services = () => createServices({ tables, cachesLists: true, logger: { warn: log, error: log } });
    const queue = {
      async send(name, job, delayMs) {
        if (instance.isDead) throw CRASH;
        if (name === "worker" && !delayMs) jobs.push(job);
      },
    };
    const jobs = this.#jobs;
    this.#instance = Object.assign(instance, {
      http: httpHandler(services()),
      worker: workerHandler(services(), queue),
    });
  }

  async #call(instance, name, table, input, ...rest) {
    if (instance.isDead) throw CRASH;
    const result = await this.#tables[name](table, input, ...rest);
    if (WRITES.includes(name)) {
      this.usage.writes += 1;
      this.largest.item = Math.max(this.largest.item, itemBytes(JSON.parse(JSON.stringify(input))));
      if (result && TABLES[table].hasChangeFeed) this.#changed.add(input.game ?? input.key);
    } else {
      this.usage.reads += 1;
      this.usage.itemsRead += (result?.items ?? [result ?? []].flat()).length;
    }
    if (!instance.isDead && --this.#callsLeft <= 0) {
      [instance.isDead, this.#callsLeft] = [true, Infinity];
      this.crashes += 1;
      this.restart();
    }
    if (instance.isDead) throw CRASH;
    return result;
  }

  async #untilItSurvives(invoke) {
    for (;;) {
      const instance = this.#instance;
      const [outcome] = await Promise.allSettled([invoke(instance)]);
      if (instance.isDead) continue;
      if (outcome.status === "rejected") throw outcome.reason;
      return outcome.value;
    }
  }

  async #request(method, path, { token, body } = {}) {
    const url = new URL(path, "http://localhost");
    const event = {
      rawPath: url.pathname,
      queryStringParameters: Object.fromEntries(url.searchParams),
      headers: token ? { authorization: `Bearer ${token}` } : {},
      body: JSON.stringify(body),
      requestContext: { http: { method, sourceIp: "192.0.2.1" }, domainName: "localhost" },
    };
    const answer = await this.#untilItSurvives(({ http }) => http(event));
    this.largest.answer = Math.max(this.largest.answer, Buffer.byteLength(answer.body));
    const parsed = answer.headers["content-type"].includes("json") ? JSON.parse(answer.body) : answer.body;
    return { status: answer.statusCode, body: parsed, code: parsed.error?.code ?? "accepted" };
  }

  /** Runs the worker until the change feed and the queue are empty. */
  async settled() {
    while (this.#changed.size + this.#jobs.length > 0) {
      const ids = [...this.#changed].slice(0, 100);
      for (const id of ids) this.#changed.delete(id);
      const Records =
        ids.length > 0
          ? ids.map((id) => ({ dynamodb: { Keys: { game: { S: id } } } }))
          : this.#jobs.splice(0, 10).map((job, messageId) => ({ messageId, body: encodeJob(job) }));
      await this.#untilItSurvives(({ worker }) => worker({ Records }));
    }
  }
}
