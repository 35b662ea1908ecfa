// What Lambda would give a function: its environment, and clients of the SDK that reach the services.
import { ApiGatewayManagementApiClient } from "@aws-sdk/client-apigatewaymanagementapi";
import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { SQSClient } from "@aws-sdk/client-sqs";
import { queueOn, type Queue } from "../../functions/queue.ts";
import { servicesOn, type Services } from "../../functions/services.ts";
import { socketsOn } from "../../functions/sockets.ts";
import { sdkTables } from "../../functions/stores/sdk-tables.ts";
import { environmentFor, SOCKET_STAGE, type Wiring } from "../system.ts";
import type { Database } from "./database.ts";
import type { LocalQueue } from "./queue.ts";
import type { SocketGateway } from "./socket-gateway.ts";
import { inProcess } from "./stand-in.ts";

interface StandIns {
  readonly database: Database;
  readonly sockets: SocketGateway;
  readonly queue: LocalQueue;
  readonly botQueue: LocalQueue;
}

interface Wired {
  /** Each call gives caches of their own, as each function has on Lambda. */
  services(now: () => number): Services;
  readonly queue: Queue;
}

export function wire(standIns: StandIns, settings: Pick<Wiring, "joinCode" | "limits">): Wired {
  const { database, sockets, queue, botQueue } = standIns;
  const { access } = database;
  const [botQueueUrl, callbackUrl] = [`${access.endpoint}/bots`, `${access.endpoint}/${SOCKET_STAGE}`];
  const environment = environmentFor({
    ...settings,
    tableName: (table) => table,
    queueUrl: `${access.endpoint}/follow-ups`,
    botQueueUrl,
    callbackUrl,
  });
  const dynamo = inProcess(DynamoDBClient, access, database.standIn);
  const gateway = inProcess(ApiGatewayManagementApiClient, { ...access, endpoint: callbackUrl }, (call) =>
    sockets.manage(call),
  );
  const sqs = inProcess(SQSClient, access, (call) =>
    (JSON.parse(call.body).QueueUrl === botQueueUrl ? botQueue : queue).answer(call),
  );
  return {
    services: (now) => servicesOn(environment, sdkTables(dynamo), socketsOn(gateway), now),
    queue: queueOn(environment, sqs),
  };
}
