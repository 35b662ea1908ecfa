import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import type { Tables } from "../ports/tables.ts";
import { createServices, type Services } from "../services.ts";
import { timeOutAfter } from "./client-config.ts";
import { dynamoTables } from "./dynamo-tables.ts";
import { parseEnvironment } from "./environment.ts";
import { gatewaySockets } from "./gateway-sockets.ts";

/** In Lambda, the SDK finds its region and credentials by itself. */
export function awsTables(variables: unknown): Tables {
  const environment = parseEnvironment(variables);
  const tableNames = {
    Events: environment.EVENTS_TABLE,
    Players: environment.PLAYERS_TABLE,
    Chat: environment.CHAT_TABLE,
    Views: environment.VIEWS_TABLE,
    Watchers: environment.WATCHERS_TABLE,
    Scratch: environment.SCRATCH_TABLE,
  };
  const client = new DynamoDBClient({ requestHandler: timeOutAfter(3000) });
  return dynamoTables(client, (table) => tableNames[table]);
}

/** The services of a Lambda function. */
export function awsServices(variables: unknown, tables: Tables = awsTables(variables)): Services {
  const environment = parseEnvironment(variables);
  return createServices({
    tables,
    sockets: gatewaySockets(environment.CALLBACK_URL),
    joinCodeHash: environment.JOIN_CODE === "none" ? undefined : environment.JOIN_CODE,
    rateLimits: environment.ALLOWANCES,
    movedTo: environment.MOVED_TO,
    clubName: environment.CLUB_NAME,
    isLobbyChatOff: environment.LOBBY_CHAT === "off",
    extraPushOrigins: environment.EXTRA_PUSH_ORIGINS,
    cachesLists: true,
  });
}
