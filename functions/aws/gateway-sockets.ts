// The `Sockets` port on API Gateway's management API.
import {
  ApiGatewayManagementApiClient,
  GoneException,
  PostToConnectionCommand,
} from "@aws-sdk/client-apigatewaymanagementapi";
import type { Sockets } from "../ports/sockets.ts";
import { timeOutAfter } from "./client-config.ts";

export function gatewaySockets(endpoint: string): Sockets {
  const client = new ApiGatewayManagementApiClient({
    endpoint,
    requestHandler: timeOutAfter(2000),
    maxAttempts: 2,
  });
  return {
    async post(connection, message, abortSignal) {
      try {
        const command = new PostToConnectionCommand({
          ConnectionId: connection,
          Data: JSON.stringify(message),
        });
        await client.send(command, { abortSignal });
        return true;
      } catch (error) {
        if (error instanceof GoneException) return false;
        throw error;
      }
    },
  };
}
