// Stands in for API Gateway's WebSocket API and its management endpoint.
import type { APIGatewayProxyWebsocketEventV2 } from "aws-lambda";
import { randomBytes, randomUUID } from "node:crypto";
import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { WebSocket, WebSocketServer } from "ws";
import { DEFAULT_ROUTE, SOCKET_STAGE } from "../system.ts";
import { frameSizes } from "./frame-sizes.ts";
import type { Invoke } from "./lambda.ts";
import type { Quotas } from "./quotas.ts";
import { failure, type Answer, type Call } from "./stand-in.ts";
import type { Throttle } from "./throttle.ts";

const CLOSE = { goingAway: 1001, binary: 1003, tooBig: 1009 } as const;

const MAX_UNREAD_BYTES = 4 * 1024 * 1024;

const POST_PATH = new RegExp(`^/${SOCKET_STAGE}/@connections/([^/?]+)`);

export type SocketInvoke = Invoke<APIGatewayProxyWebsocketEventV2, unknown>;

interface Connection {
  readonly socket: WebSocket;
  /** Puts off the idle time-out. */
  readonly touch: () => void;
}

export class SocketGateway {
  readonly #quotas: Quotas;
  readonly #admits: Throttle;
  readonly #server: WebSocketServer;
  readonly #connections = new Map<string, Connection>();

  constructor(quotas: Quotas, admits: Throttle) {
    this.#quotas = quotas;
    this.#admits = admits;
    this.#server = new WebSocketServer({ noServer: true, maxPayload: quotas.socketMessageBytes });
  }

  /** Takes over an upgrade request. Each message on the socket is one call of `invoke`. */
  accept(request: IncomingMessage, stream: Duplex, head: Buffer, invoke: SocketInvoke): void {
    this.#server.handleUpgrade(request, stream, head, (socket) => {
      const id = randomBytes(11).toString("base64url").padEnd(16, "=");
      const connectedAt = Date.now();
      const touch = this.#keep(id, socket);
      stream.prependListener(
        "data",
        frameSizes((bytes) => {
          touch();
          if (bytes > this.#quotas.socketFrameBytes) socket.close(CLOSE.tooBig, "Frame too big");
        }),
      );
      // `ws` answers each ping by itself.
      socket.on("ping", () => isListening(socket));
      socket.on("message", (data, isBinary) => {
        if (socket.readyState !== WebSocket.OPEN) return;
        if (isBinary) socket.close(CLOSE.binary, "Binary is not supported");
        else void this.#answer(socket, invoke, eventFor(id, connectedAt, (data as Buffer).toString()));
      });
    });
  }

  /** Answers the management API's `POST /@connections/{id}`. */
  manage({ method, path, body }: Call): Answer {
    const id = method === "POST" ? POST_PATH.exec(path)?.[1] : undefined;
    if (id === undefined) return failure(403, "ForbiddenException");
    if (Buffer.byteLength(body) > this.#quotas.socketFrameBytes)
      return failure(413, "PayloadTooLargeException");

    const connection = this.#connections.get(decodeURIComponent(id));
    if (!connection || !isListening(connection.socket)) return failure(410, "GoneException");
    connection.touch();
    connection.socket.send(body);
    return { status: 200 };
  }

  close(): void {
    for (const { socket } of this.#connections.values()) socket.terminate();
  }

  async #answer(
    socket: WebSocket,
    invoke: SocketInvoke,
    event: APIGatewayProxyWebsocketEventV2,
  ): Promise<void> {
    const { connectionId, requestId } = event.requestContext;
    const fail = (message: string): void => {
      if (isListening(socket)) socket.send(JSON.stringify({ message, connectionId, requestId }));
    };
    if (!this.#admits()) fail("Too Many Requests");
    else if ((await invoke(event)) === undefined) fail("Internal server error");
  }

  /** Keeps a socket until it closes, idles or reaches the gateway's longest life. */
  #keep(id: string, socket: WebSocket): () => void {
    const cut = (): void => socket.close(CLOSE.goingAway, "Going away");
    const lifetime = setTimeout(cut, this.#quotas.socketLifetimeMs);
    const idle = setTimeout(cut, this.#quotas.socketIdleMs);
    const touch = (): void => void idle.refresh();
    this.#connections.set(id, { socket, touch });
    // `ws` closes a socket that breaks the protocol. Without a listener it would end the process too.
    socket.on("error", () => {});
    socket.on("close", () => {
      clearTimeout(lifetime);
      clearTimeout(idle);
      this.#connections.delete(id);
    });
    return touch;
  }
}

/** Tells whether more may be sent. A socket that has stopped reading is dropped before its backlog can fill the memory. */
function isListening(socket: WebSocket): boolean {
  if (socket.bufferedAmount > MAX_UNREAD_BYTES) socket.terminate();
  return socket.readyState === WebSocket.OPEN;
}

function eventFor(connectionId: string, connectedAt: number, body: string): APIGatewayProxyWebsocketEventV2 {
  const requestId = randomUUID();
  const now = new Date();
  return {
    body,
    isBase64Encoded: false,
    requestContext: {
      apiId: "local",
      connectedAt,
      connectionId,
      domainName: "localhost",
      eventType: "MESSAGE",
      extendedRequestId: requestId,
      messageDirection: "IN",
      messageId: requestId,
      requestId,
      requestTime: now.toISOString(),
      requestTimeEpoch: now.getTime(),
      routeKey: DEFAULT_ROUTE,
      stage: SOCKET_STAGE,
    },
  };
}
