import { Logger } from "@aws-lambda-powertools/logger";
import { ApiGatewayManagementApiClient } from "@aws-sdk/client-apigatewaymanagementapi";
import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { GAMES } from "../engine/games.ts";
import type { Rules } from "../engine/rules.ts";
import { clientConfig } from "./aws.ts";
import { readEnvironment, type Allowances } from "./environment.ts";
import { newSecret } from "./ids.ts";
import { socketsOn, type Sockets } from "./sockets.ts";
import { chatStore, type ChatStore } from "./stores/chat-store.ts";
import { eventStore, type EventStore } from "./stores/event-store.ts";
import { playerStore, type PlayerStore } from "./stores/player-store.ts";
import { scratchStore, type ScratchStore } from "./stores/scratch-store.ts";
import { sdkTables } from "./stores/sdk-tables.ts";
import type { Tables } from "./stores/tables.ts";
import { viewStore, type ViewStore } from "./stores/view-store.ts";
import { watcherStore, type WatcherStore } from "./stores/watcher-store.ts";

/** Everything that a handler needs from the world. */
export interface Services {
  readonly games: readonly Rules[];
  readonly events: EventStore;
  readonly players: PlayerStore;
  readonly chat: ChatStore;
  readonly views: ViewStore;
  readonly watchers: WatcherStore;
  readonly scratch: ScratchStore;
  readonly sockets: Sockets;
  /** Of the code that new players need, if they need one. */
  readonly joinCodeHash: string | undefined;
  /** Without these, nobody is limited. */
  readonly allowances: Allowances | undefined;
  /** Requests are never logged: they carry tokens. */
  readonly logger: Pick<Logger, "warn" | "error">;
  readonly now: () => number;
  readonly newSecret: () => string;
}

type Lasting = "events" | "players" | "chat" | "views";

/** The stores that outlast a day, which a host's commands work on too. */
export const storesOn = (
  tables: Tables,
  nameOf: (table: Capitalize<Lasting>) => string,
  now: () => number,
): Pick<Services, Lasting> => ({
  events: eventStore(tables, nameOf("Events")),
  players: playerStore(tables, nameOf("Players"), now),
  chat: chatStore(tables, nameOf("Chat")),
  views: viewStore(tables, nameOf("Views")),
});

/** A function's services, on whatever stands for DynamoDB and for the sockets. */
export function servicesOn(
  variables: unknown,
  tables: Tables,
  sockets: Sockets,
  now: () => number,
): Services {
  const environment = readEnvironment(variables);
  const { EVENTS_TABLE: Events, PLAYERS_TABLE: Players, CHAT_TABLE: Chat, VIEWS_TABLE: Views } = environment;
  const names = { Events, Players, Chat, Views };
  return {
    games: GAMES,
    ...storesOn(tables, (table) => names[table], now),
    watchers: watcherStore(tables, environment.WATCHERS_TABLE, now),
    scratch: scratchStore(tables, environment.SCRATCH_TABLE),
    sockets,
    joinCodeHash: environment.JOIN_CODE === "none" ? undefined : environment.JOIN_CODE,
    allowances: environment.ALLOWANCES ?? undefined,
    logger: new Logger({ serviceName: "hexroom" }),
    now,
    newSecret,
  };
}

/** The same on Lambda, where the SDK finds its region and credentials by itself. */
export function connect(variables: unknown): Services {
  const endpoint = readEnvironment(variables).CALLBACK_URL;
  const gateway = new ApiGatewayManagementApiClient({ ...clientConfig(2000), endpoint, maxAttempts: 2 });
  const tables = sdkTables(new DynamoDBClient(clientConfig(3000)));
  return servicesOn(variables, tables, socketsOn(gateway), Date.now);
}
