// The real handlers on tables in memory and a clock that the caller moves, counting what AWS would charge for.
import { gzipSync } from "node:zlib";
import { range, sum } from "../../../engine/lists.ts";
import { LIST_CACHE_MS } from "../../../engine/protocol/list-cache.ts";
import { httpHandler } from "../../../functions/handlers/http.ts";
import { socketHandler } from "../../../functions/handlers/socket.ts";
import { workerHandler } from "../../../functions/handlers/worker.ts";
import { hashOfJoinCode } from "../../../functions/players/join-code.ts";
import { TABLES } from "../../../functions/ports/table-definitions.ts";
import { createServices } from "../../../functions/services.ts";
import { DEFAULT_LIMITS } from "../../../infra/settings.ts";
import { FUNCTIONS } from "../../../infra/system.ts";
import { MemoryTables } from "../../support/memory-tables.ts";
import { SECONDS_A_CALL } from "../bill.ts";

/** Each instance of a function, and each of CloudFront's edges, has caches of its own. A larger crowd uses more of both. */
const VISITORS_PER_INSTANCE = 50;

const JOIN_CODE = "river bank";

/** An item's size is taken to be that of its JSON. */
const unitsFor = (items, unitBytes) =>
  Math.max(1, Math.ceil(sum(items.map((item) => JSON.stringify(item ?? "").length)) / unitBytes));

function readUnits(method, [, request, options], result) {
  if (method === "get") return unitsFor([result], 4096);
  if (method === "batchGet") {
    const units = sum(result.map((item) => unitsFor([item], 4096))) + request.length - result.length;
    return options?.mayLag ? units / 2 : units;
  }
  return unitsFor(result.items, 4096) / (request?.useIndex ? 2 : 1);
}

/** Besides the one unit that every write costs. Moving an entry of an index is a delete and a put. */
function furtherWriteUnits(table, before, after) {
  const { index } = TABLES[table];
  const entries = [before, after].map((item) =>
    index && item?.[index.partitionKey.name]
      ? `${item[index.partitionKey.name]} ${item[index.sortKey.name]}`
      : "",
  );
  return (
    unitsFor([after ?? before], 1024) - 1 + (entries[0] === entries[1] ? 0 : entries.filter(Boolean).length)
  );
}

export class CountedSite {
  counts = {};
  #now = Date.UTC(2027, 0, 1);
  #tables;
  #changes = [];
  #listeners = new Map();
  #calls = 0;
  #instances;

  /** A site for members has no cache at the edge, and its lists are not compressed. */
  constructor(visitors, { isForMembers }) {
    this.isForMembers = isForMembers;
    this.#tables = new MemoryTables({
      now: () => this.#now,
      onChange: (table, before, after) => {
        this.#add("write units", furtherWriteUnits(table, before, after));
        const { game, key } = after ?? before;
        if (TABLES[table].hasChangeFeed)
          this.#changes.push({ dynamodb: { Keys: { key: { S: game ?? key } } } });
      },
    });
    const queue = { send: async () => this.#add("queue requests", 3) };
    this.#instances = range(Math.ceil(visitors / VISITORS_PER_INSTANCE)).map(() => ({
      http: httpHandler(this.#servicesOf("http")),
      socket: socketHandler(this.#servicesOf("socket")),
      worker: workerHandler(this.#servicesOf("worker"), queue),
      edge: new Map(),
    }));
  }

  async request(method, path, token, body) {
    this.#add("CloudFront requests", 1);
    this.#add("CloudFront functions", 1);
    const { edge } = this.#nextInstance();
    let answer = method === "GET" && !token ? edge.get(path) : undefined;
    if (!answer || this.#now - answer.at >= LIST_CACHE_MS) {
      answer = await this.#callApi(
        method,
        path,
        token,
        path === "players" ? { ...body, joinCode: JOIN_CODE } : body,
      );
      if (answer.isShared) edge.set(path, answer);
    }
    this.#add("bytes to browsers", answer.bytes);
    return answer.json;
  }

  async socket(received) {
    const connectionId = `socket-${(this.#calls += 1)}`;
    this.#listeners.set(connectionId, received);
    this.#add("CloudFront requests", 1);
    return {
      close: () => this.#listeners.delete(connectionId),
      send: async (message) => {
        const body = JSON.stringify(message);
        this.#add("socket messages", 1);
        this.#add("bytes to AWS", body.length);
        await this.#invoke("socket", { body, requestContext: { connectionId } });
      },
    };
  }

  /** The change feed is delivered once a second. */
  async endSecond() {
    while (this.#changes.length > 0) await this.#invoke("worker", { Records: this.#changes.splice(0, 1) });
    this.#add("socket minutes", this.#listeners.size / 60);
    this.#now += 1000;
  }

  async #callApi(method, path, token, body) {
    const { pathname, searchParams } = new URL(`http://site.test/api/${path}`);
    this.#add("API requests", 1);
    const answer = await this.#invoke("http", {
      rawPath: pathname,
      queryStringParameters: Object.fromEntries(searchParams),
      headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
      body: JSON.stringify(body),
      requestContext: { http: { method, sourceIp: "127.0.0.1" } },
    });
    if (answer.statusCode >= 300) throw new Error(`${method} ${path} answered ${answer.body}`);
    const isCompressed = !this.isForMembers && method === "GET" && path.startsWith("lobby");
    return {
      at: this.#now,
      json: JSON.parse(answer.body),
      bytes: isCompressed ? gzipSync(answer.body).length : Buffer.byteLength(answer.body),
      isShared: answer.headers["cache-control"]?.includes("s-maxage"),
    };
  }

  #add(what, count) {
    this.counts[what] = (this.counts[what] ?? 0) + count;
  }

  /** Spread evenly, which is the worst for the caches. */
  #nextInstance() {
    return this.#instances[Math.floor((((this.#calls += 1) * Math.SQRT2) % 1) * this.#instances.length)];
  }

  #addTime(name) {
    this.#add("Lambda GB-seconds", (FUNCTIONS[name].memoryMb / 1024) * SECONDS_A_CALL);
  }

  #invoke(name, event) {
    this.#add("Lambda calls", 1);
    this.#addTime(name);
    return this.#nextInstance()[name](event);
  }

  #servicesOf(name) {
    const counted =
      (method) =>
      async (...args) => {
        if (method === "batchGet" && args[1].length === 0) return [];
        const result = this.#tables[method](...args);
        if (["put", "update", "delete"].includes(method)) this.#add("write units", 1);
        else this.#add("read units", readUnits(method, args, result));
        this.#addTime(name);
        return result;
      };
    const post = async (connection, message) => {
      if (message.type === "refused") throw new Error(message.error.message);
      this.#add("socket messages", 1);
      this.#add("bytes to browsers", Buffer.byteLength(JSON.stringify(message)));
      this.#addTime(name);
      this.#listeners.get(connection)?.(message);
      return this.#listeners.has(connection);
    };
    const fail = (message, { error } = {}) => {
      throw new Error(message, { cause: error });
    };
    return createServices({
      tables: Object.fromEntries(Object.keys(this.#tables.asPort).map((method) => [method, counted(method)])),
      sockets: { post },
      now: () => this.#now,
      cachesLists: true,
      joinCodeHash: this.isForMembers ? hashOfJoinCode(JOIN_CODE) : undefined,
      // The whole crowd comes from one address.
      rateLimits: { ...DEFAULT_LIMITS, playersPerHour: Infinity },
      logger: { warn: fail, error: fail },
    });
  }
}
