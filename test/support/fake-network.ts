import { onTestFinished, vi } from "vitest";
import { httpHandler } from "../../functions/handlers/http.ts";
import { socketHandler } from "../../functions/handlers/socket.ts";
import { hashOfToken } from "../../functions/ids.ts";
import { createServices, withRepositories } from "../../functions/services.ts";
import { AWS_QUOTAS } from "../../infra/local/quotas.ts";
import { MemoryTables } from "./memory-tables.ts";
import { secretFor } from "./random-games.ts";

const PLAYERS = new Map(["p0", "p1"].map((id) => [hashOfToken(id), id]));

function servicesInMemory(commits, post) {
  const tables = new MemoryTables().asPort;
  return withRepositories({
    ...createServices({ tables, sockets: { post }, logger: console, now: () => Date.now() }),
    events: {
      append: async (_game, _version, commit) =>
        !commits.some(({ events }) => events[0].seq === commit.events[0].seq) && commits.push(commit) > 0,
      readAfter: async (_game, seq) => commits.filter(({ events }) => events[0].seq > seq),
    },
    // Here a player's token, id and name are one word.
    players: {
      findByTokens: async (hashes) => new Map(hashes.map((hash) => [hash, { id: PLAYERS.get(hash) }])),
      find: async (ids) => new Map(ids.map((id) => [id, { id, name: id }])),
    },
    newSecret: () => secretFor("network"),
  });
}

/**
 * The real handlers for one game, behind a `fetch` and a `WebSocket` that run in fake time and fail on request.
 * Sockets are cut as the gateway cuts them.
 */
export class FakeNetwork {
  /** Nothing gets through, and open sockets say nothing of it. */
  offline = false;
  socketsBlocked = false;
  /** Each message to a client arrives once after each of these delays. */
  delaysOf = (_message) => [1];
  /** May answer a request in the server's place. It is given the way to the real answer. */
  onRequest = (_request, answer) => answer();
  /** Tells whether a client's message reaches the function. */
  onMessage = (_message, _socket) => true;
  sockets = [];
  /** Every command that a client has sent, by either way. */
  commandsSent = [];

  #commits = [];

  constructor() {
    this.restart();
    vi.useFakeTimers();
    vi.stubGlobal("fetch", (url, request) => this.#fetch(new URL(url), request));
    vi.stubGlobal("WebSocket", socketClass(this));
    onTestFinished(() => void vi.useRealTimers().unstubAllGlobals());
  }

  /** Starts the functions afresh, on a table that has kept only this many commits. */
  restart(kept = Infinity) {
    this.#commits.splice(kept);
    for (const socket of this.sockets) socket.close();
    const services = servicesInMemory(this.#commits, async (id, message) =>
      this.sockets[id].deliver(message),
    );
    this.http = httpHandler(services);
    this.onSocket = socketHandler(services);
  }

  /** Straight to the function, past every fault. */
  async call(method, path, token, body) {
    const url = new URL(path, "http://site.test");
    const result = await this.http({
      rawPath: url.pathname,
      requestContext: { http: { method } },
      queryStringParameters: Object.fromEntries(url.searchParams),
      headers: { authorization: `Bearer ${token}` },
      body: JSON.stringify(body),
    });
    return { status: result.statusCode, body: JSON.parse(result.body) };
  }

  async #fetch(url, { method, headers, body }) {
    await new Promise((resolve) => setTimeout(resolve, 1));
    if (this.offline) throw new TypeError("Failed to fetch");
    const json = body && JSON.parse(body);
    if (json) this.commandsSent.push(json);
    const token = headers.authorization?.replace("Bearer ", "");
    const answer = await this.onRequest({ method }, () => this.call(method, url.href, token, json));
    const { status, body: answered } = answer;
    const type = { "content-type": "application/json" };
    return { ok: status < 400, status, headers: new Headers(type), json: async () => answered };
  }
}

const socketClass = (network) =>
  class extends EventTarget {
    readyState = 0;
    #id = network.sockets.push(this) - 1;
    #idle;

    constructor() {
      super();
      setTimeout(() => {
        if (network.offline || network.socketsBlocked) return this.close();
        this.readyState = 1;
        this.#touch();
        setTimeout(() => this.close(), AWS_QUOTAS.socketLifetimeMs);
        this.dispatchEvent(new Event("open"));
      }, 1);
    }

    send(body) {
      const message = JSON.parse(body);
      if (message.command) network.commandsSent.push(message.command);
      if (network.offline || this.isDead || !network.onMessage(message, this)) return;
      this.#touch();
      setTimeout(() => network.onSocket({ body, requestContext: { connectionId: this.#id } }), 1);
    }

    deliver(message) {
      const event = () => new MessageEvent("message", { data: JSON.stringify(message) });
      for (const delay of network.offline || this.isDead ? [] : network.delaysOf(message)) {
        setTimeout(() => this.readyState === 1 && this.dispatchEvent(event()), delay);
      }
      return this.readyState === 1;
    }

    close() {
      if (this.readyState === 3) return;
      this.readyState = 3;
      this.dispatchEvent(new Event("close"));
    }

    #touch() {
      clearTimeout(this.#idle);
      this.#idle = setTimeout(() => this.close(), AWS_QUOTAS.socketIdleMs);
    }
  };
