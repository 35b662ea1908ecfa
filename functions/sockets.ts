import {
  PostToConnectionCommand,
  type ApiGatewayManagementApiClient,
} from "@aws-sdk/client-apigatewaymanagementapi";
import type { ServerMessage } from "../engine/protocol/socket.ts";

export interface Sockets {
  /** Sends one message. Tells whether the connection is still there. */
  post(connection: string, message: ServerMessage, signal?: AbortSignal): Promise<boolean>;
}

export function socketsOn(client: ApiGatewayManagementApiClient): Sockets {
  return {
    async post(connection, message, abortSignal) {
      try {
        const post = new PostToConnectionCommand({ ConnectionId: connection, Data: JSON.stringify(message) });
        // Options, even empty ones, cost a call its kept middleware.
        await client.send(post, abortSignal && { abortSignal });
        return true;
      } catch (error) {
        if (error instanceof Error && error.name === "GoneException") return false;
        throw error;
      }
    },
  };
}
