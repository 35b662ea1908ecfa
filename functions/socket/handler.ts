import type { APIGatewayProxyWebsocketEventV2 } from "aws-lambda";
import * as z from "zod/mini";
import { LIMITS } from "../../engine/protocol/limits.ts";
import { parseInput, parseJson } from "../../engine/protocol/parse.ts";
import { ClientMessage } from "../../engine/protocol/socket.ts";
import type { Refusal } from "../../engine/result.ts";
import { GameLogs } from "../game/game-logs.ts";
import type { Services } from "../services.ts";
import { command, follow, ping, unwatch, watch, type Caller } from "./actions.ts";

export type SocketHandler = (event: APIGatewayProxyWebsocketEventV2) => Promise<{ statusCode: number }>;

/** Any message that names a command gets that id back with its refusal, however wrong the rest is. */
const NamesCommand = z.object({ command: z.object({ id: z.string().check(z.maxLength(256)) }) });

/** The function behind the socket's `$default` route, which takes every message. */
export function socketHandler(services: Services): SocketHandler {
  const logs = new GameLogs(services);

  return async ({ body = "", requestContext: { connectionId: connection } }) => {
    try {
      const json = parseJson(body);
      const error = json.ok
        ? (sizeRefusal(body) ?? (await act({ services, logs, connection }, json.value)))
        : json.error;
      if (error) {
        const id = json.ok ? NamesCommand.safeParse(json.value).data?.command.id : undefined;
        await services.sockets.post(connection, { type: "refused", id, error });
      }
      return { statusCode: 200 };
    } catch (error) {
      // A fault is no refusal. Thrown, it makes the gateway send its own error, which clients retry.
      services.logger.error("A message failed", { connection, error });
      throw error;
    }
  };
}

function sizeRefusal(body: string): Refusal | undefined {
  const bytes = Buffer.byteLength(body);
  if (bytes <= LIMITS.requestBytes) return undefined;
  return {
    code: "too-large",
    message: `The message has ${bytes} bytes, and the limit is ${LIMITS.requestBytes}.`,
  };
}

async function act(caller: Caller, json: unknown): Promise<Refusal | undefined> {
  const parsed = parseInput(ClientMessage, json);
  if (!parsed.ok) return parsed.error;
  const message = parsed.value;
  switch (message.action) {
    case "watch":
      return watch(caller, message);
    case "unwatch":
      return unwatch(caller, message);
    case "follow":
      return follow(caller, message);
    case "command":
      return command(caller, message);
    case "ping":
      return ping(caller, message);
  }
}
