// The WebSocket server, which behaves as API Gateway's does. It is also the `Sockets` port on one machine.
import type { APIGatewayProxyWebsocketEventV2 } from "aws-lambda";
import { randomBytes, randomUUID } from "node:crypto";
import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { WebSocket, WebSocketServer } from "ws";
import type { ServerMessage } from "../../../engine/protocol/socket.ts";
import type { Sockets } from "../../../functions/ports/sockets.ts";
import { DEFAULT_ROUTE, SOCKET_STAGE } from "../../system.ts";
import { frameSizes } from "./frame-sizes.ts";
import type { Invoke } from "../lambda.ts";
import type { Quotas } from "../quotas.ts";
import type { Throttle } from "./throttle.ts";

const CLOSE = { goingAway: 1001, binary: 1003, tooBig: 1009 } as const;

const MAX_UNREAD_BYTES = 4 * 1024 * 1024;

export type SocketInvoke = Invoke<APIGatewayProxyWebsocketEventV2, unknown>;

interface Connection {
  readonly socket: WebSocket;
  readonly resetIdleTimer: () => void;
}

export class SocketGateway implements Sockets {
  readonly #quotas: Quotas;
  readonly #allowRequest: Throttle;
  readonly #server: WebSocketServer;
  readonly #connections = new Map<string, Connection>();

  constructor(quotas: Quotas, allowRequest: Throttle) {
    this.#quotas = quotas;
    this.#allowRequest = allowRequest;
    this.#server = new WebSocketServer({ noServer: true, maxPayload: quotas.socketMessageBytes });
  }

  /** Takes over an upgrade request. Each message on the socket is one call of `invoke`. */
  accept(request: IncomingMessage, stream: Duplex, head: Buffer, invoke: SocketInvoke): void {
    this.#server.handleUpgrade(request, stream, head, (socket) => {
      const id = randomBytes(11).toString("base64url").padEnd(16, "=");
      const connectedAt = Date.now();
      const resetIdleTimer = this.#register(id, socket);
      stream.prependListener(
        "data",
        frameSizes((bytes) => {
          resetIdleTimer();
          if (bytes > this.#quotas.socketFrameBytes) socket.close(CLOSE.tooBig, "Frame too big");
        }),
      );
      // `ws` answers each ping by itself.
      socket.on("ping", () => canSend(socket));
      socket.on("message", (data, isBinary) => {
        if (socket.readyState !== WebSocket.OPEN) return;
        if (isBinary) socket.close(CLOSE.binary, "Binary is not supported");
        else void this.#handle(socket, invoke, eventFor(id, connectedAt, (data as Buffer).toString()));
      });
    });
  }

  async post(id: string, message: ServerMessage): Promise<boolean> {
    const text = JSON.stringify(message);
    if (Buffer.byteLength(text) > this.#quotas.socketFrameBytes) {
      throw new RangeError("The message is larger than a frame of API Gateway");
    }
    const connection = this.#connections.get(id);
    if (!connection || !canSend(connection.socket)) return false;
    connection.resetIdleTimer();
    connection.socket.send(text);
    return true;
  }

  close(): void {
    for (const { socket } of this.#connections.values()) socket.terminate();
  }

  async #handle(
    socket: WebSocket,
    invoke: SocketInvoke,
    event: APIGatewayProxyWebsocketEventV2,
  ): Promise<void> {
    const { connectionId, requestId } = event.requestContext;
    const fail = (message: string): void => {
      if (canSend(socket)) socket.send(JSON.stringify({ message, connectionId, requestId }));
    };
    if (!this.#allowRequest()) fail("Too Many Requests");
    else if ((await invoke(event)) === undefined) fail("Internal server error");
  }

  /** Keeps a socket until it closes, idles or reaches the gateway's longest life. */
  #register(id: string, socket: WebSocket): () => void {
    const expire = (): void => socket.close(CLOSE.goingAway, "Going away");
    const lifetime = setTimeout(expire, this.#quotas.socketLifetimeMs);
    const idle = setTimeout(expire, this.#quotas.socketIdleMs);
    const resetIdleTimer = (): void => void idle.refresh();
    this.#connections.set(id, { socket, resetIdleTimer });
    // `ws` closes a socket that breaks the protocol. Without a listener it would end the process too.
    socket.on("error", () => {});
    socket.on("close", () => {
      clearTimeout(lifetime);
      clearTimeout(idle);
      this.#connections.delete(id);
    });
    return resetIdleTimer;
  }
}

/** Tells whether more may be sent. A socket that has stopped reading is dropped before its backlog can fill the memory. */
function canSend(socket: WebSocket): boolean {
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
