// The smoke test's HTTP and WebSocket client. Every failure becomes an error with a readable message.
import { on, once } from "node:events";
import { WebSocket } from "ws";
import { quote, parseJson } from "../../engine/protocol/parse.ts";
import type { ClientMessage, ServerMessage } from "../../engine/protocol/socket.ts";
import { codeOf, messageOf } from "../../infra/usage-error.ts";

/** Longer than a Lambda function's timeout, so that a cold start does not count as a failure. */
const TIMEOUT_MS = 20_000;

export function assert(condition: unknown, message: string): asserts condition {
  if (!condition) throw new Error(message);
}

export interface HttpResponse {
  readonly status: number;
  readonly text: string;
  header(name: string): string;
}

export async function request(site: URL, path: string, init: RequestInit = {}): Promise<HttpResponse> {
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(new URL(path, site), { ...init, signal, redirect: "manual" });
    const text = await response.text();
    return { status: response.status, text, header: (name) => response.headers.get(name) ?? "" };
  } catch (error) {
    const cause = error instanceof Error && error.cause !== undefined ? error.cause : error;
    const reason =
      codeOf(cause) === "ERR_SSL_WRONG_VERSION_NUMBER"
        ? "it speaks http, not https"
        : messageOf(cause).trim();
    throw new Error(`${path} was not answered: ${reason}`, { cause: error });
  }
}

export function describeResponse({ status, text, header }: HttpResponse): string {
  if (header("location")) return `${status}, a redirect to ${JSON.stringify(header("location"))}`;
  const json = parseJson(text);
  return `${status} ${json.ok ? JSON.stringify(json.value).slice(0, 300) : quote(text)}`;
}

/** Calls the API, checks the status, and returns the JSON body. The request is a POST if it has a body. */
export async function callApi<Body>(
  site: URL,
  path: string,
  status: number,
  body?: object,
  token?: string,
): Promise<Body> {
  const method = body ? "POST" : "GET";
  const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
  const response = await request(site, path, { method, headers, body: body && JSON.stringify(body) });
  const json = parseJson(response.text);
  assert(
    response.status === status && json.ok,
    `${method} ${path} answered ${describeResponse(response)}, where ${status} and JSON were due`,
  );
  return json.value as Body;
}

type MessageOfType<Type> = Extract<ServerMessage, { type: Type }>;

export class SiteSocket {
  readonly #socket: WebSocket;
  readonly #incoming: AsyncIterator<unknown[]>;
  /** Messages arrive in any order. Those of a type that has not been asked for yet are kept here. */
  readonly #unread: ServerMessage[] = [];

  private constructor(socket: WebSocket) {
    this.#socket = socket;
    this.#incoming = on(socket, "message", { close: ["close"] });
  }

  static async open(site: URL): Promise<SiteSocket> {
    const socket = new WebSocket(`${site.origin.replace(/^http/, "ws")}/ws`, {
      handshakeTimeout: TIMEOUT_MS,
    });
    await once(socket, "open").catch((error: unknown) =>
      assert(false, `/ws did not open: ${messageOf(error)}`),
    );
    return new SiteSocket(socket);
  }

  send(message: ClientMessage): void {
    this.#socket.send(JSON.stringify(message));
  }

  /** Waits for the next message of a type. `what` describes that message in the error. */
  async receive<Type extends ServerMessage["type"]>(type: Type, what: string): Promise<MessageOfType<Type>> {
    const timer = setTimeout(() => this.close(), TIMEOUT_MS);
    try {
      for (;;) {
        const index = this.#unread.findIndex((message) => message.type === type);
        if (index >= 0) return this.#unread.splice(index, 1)[0] as MessageOfType<Type>;
        const { done, value } = await this.#incoming.next();
        assert(!done, `the socket did not bring ${what}`);
        const message: ServerMessage = JSON.parse(String(value[0]));
        // Errors from API Gateway itself have no `type`.
        assert(
          message.type && message.type !== "refused",
          `the socket brought ${JSON.stringify(message)} for ${what}`,
        );
        this.#unread.push(message);
      }
    } finally {
      clearTimeout(timer);
    }
  }

  close(): void {
    this.#socket.terminate();
  }
}
