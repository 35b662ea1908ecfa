// The port to the players' WebSockets.
import type { ServerMessage } from "../../engine/protocol/socket.ts";

export interface Sockets {
  /** Sends one message. Returns false if the connection has been closed. */
  post(connection: string, message: ServerMessage, signal?: AbortSignal): Promise<boolean>;
}
