// The system's parts, declared once. The CDK stack and the local host both build themselves from this.
import { Allowances, type Environment } from "../functions/environment.ts";
import { ROUTES } from "../functions/http/routes.ts";
import { hashOfJoinCode } from "../functions/join-code.ts";
import { SPEAKERS_INDEX } from "../functions/stores/chat-store.ts";
import { LISTS_INDEX } from "../functions/stores/view-store.ts";

export interface Key {
  readonly name: string;
  readonly type: "S" | "N";
}

export interface Keys {
  readonly partitionKey: Key;
  readonly sortKey?: Key;
}

export interface TableSpec extends Keys {
  /** It holds what must never be lost. */
  readonly kept?: true;
  /** Each write to it is followed up. */
  readonly streamed?: true;
  /** It holds keys alone. */
  readonly index?: Keys & { readonly name: string };
  /** The attribute that holds a row's expiry. */
  readonly expiresAt?: string;
}

export type TableName = "Events" | "Players" | "Chat" | "Views" | "Watchers" | "Scratch";

const text = (name: string): Key => ({ name, type: "S" });
const number = (name: string): Key => ({ name, type: "N" });

export const TABLES: Readonly<Record<TableName, TableSpec>> = {
  Events: { partitionKey: text("game"), sortKey: number("seq"), kept: true, streamed: true },
  Players: { partitionKey: text("key"), kept: true, streamed: true },
  Chat: {
    partitionKey: text("game"),
    sortKey: text("id"),
    index: { name: SPEAKERS_INDEX, partitionKey: text("player"), sortKey: number("at") },
    kept: true,
  },
  Views: {
    partitionKey: text("key"),
    sortKey: text("part"),
    index: { name: LISTS_INDEX, partitionKey: text("list"), sortKey: text("rank") },
  },
  Watchers: { partitionKey: text("game"), sortKey: text("connection"), expiresAt: "expires" },
  Scratch: { partitionKey: text("key"), expiresAt: "expires" },
};

export const TABLE_NAMES = Object.keys(TABLES) as TableName[];

/** The tables that outlive a stack, and that a backup holds. */
export const KEPT_TABLES = TABLE_NAMES.filter((table) => TABLES[table].kept);

/** Those that a host's commands work on. */
export const LASTING_TABLES = TABLE_NAMES.filter((table) => !TABLES[table].expiresAt);

export const keysOf = ({ partitionKey, sortKey }: Keys): Key[] =>
  sortKey ? [partitionKey, sortKey] : [partitionKey];

/** The attributes of an item that make its key. */
export const keyOf = <Value>(
  table: TableName,
  item: Readonly<Record<string, Value>>,
): Record<string, Value> =>
  Object.fromEntries(
    Object.entries(item).filter(([field]) => keysOf(TABLES[table]).some(({ name }) => name === field)),
  );

export interface FunctionSpec {
  readonly memoryMb: number;
  readonly timeoutSeconds: number;
  /** The DynamoDB actions that it uses. Nothing may update or delete in the log. */
  readonly actions: Readonly<Partial<Record<TableName, readonly string[]>>>;
  /** The tables whose index it queries. */
  readonly indexes: readonly TableName[];
}

export type FunctionName = "http" | "socket" | "follower" | "bot";

/** Each has its entry point in `functions/lambda/`. */
export const FUNCTIONS: Readonly<Record<FunctionName, FunctionSpec>> = {
  http: {
    memoryMb: 1024,
    timeoutSeconds: 15,
    actions: {
      Events: ["Query", "PutItem"],
      Players: ["GetItem", "BatchGetItem", "PutItem", "UpdateItem"],
      Chat: ["Query", "PutItem"],
      Views: ["Query", "BatchGetItem"],
      Watchers: ["Query", "DeleteItem"],
      Scratch: ["GetItem", "PutItem", "UpdateItem"],
    },
    indexes: ["Views"],
  },
  socket: {
    memoryMb: 1024,
    timeoutSeconds: 15,
    actions: {
      Events: ["Query", "PutItem"],
      Players: ["GetItem", "BatchGetItem"],
      Views: ["UpdateItem"],
      Watchers: ["Query", "PutItem", "DeleteItem"],
      Scratch: ["UpdateItem"],
    },
    indexes: [],
  },
  follower: {
    // It runs after every move and mostly waits for DynamoDB, while no player waits for it.
    memoryMb: 512,
    timeoutSeconds: 15,
    actions: {
      Events: ["Query", "PutItem"],
      Players: ["BatchGetItem"],
      Chat: ["DeleteItem"],
      Views: ["Query", "BatchGetItem", "PutItem"],
      Watchers: ["Query", "DeleteItem"],
    },
    indexes: ["Chat", "Views"],
  },
  bot: {
    // With this much, Lambda gives a function one whole core.
    memoryMb: 1769,
    timeoutSeconds: 10,
    actions: { Events: ["Query", "PutItem"], Watchers: ["Query", "DeleteItem"] },
    indexes: [],
  },
};

/** How Lambda reads a queue: the most messages in a call, and the most calls at a time. */
export interface QueueSpec {
  readonly batchSize: number;
  readonly atOnce: number;
}

/** How the follower and the bots are fed. What has failed this often goes to the dead letters. */
export const FEEDS = {
  stream: { batchSize: 100, retries: 10 },
  deliveries: 5,
  queue: { batchSize: 10, atOnce: 2 },
  /** How many think at once is a setting. */
  botQueue: { batchSize: 1 },
  /** A third of the queue's longest delay, so that one missed sweep makes no deadline late. */
  sweepMinutes: 5,
} as const;

/** The route that takes whatever has no route of its own: an unknown request, and every socket message. */
export const DEFAULT_ROUTE = "$default";

/** Route keys of the HTTP API. They and its default route all lead to one function. */
export const HTTP_ROUTES: readonly string[] = Object.keys(ROUTES);

export const API_PREFIX = "/api/";

/** The socket's stage has the name of its path, so that the distribution forwards `/ws` unchanged. */
export const SOCKET_STAGE = "ws";

/** A path whose last part has no extension is a page of the client, and is answered with `index.html`. */
export const FILE_PATH = /\.\w+$/;

export interface Wiring {
  readonly tableName: (table: TableName) => string;
  readonly queueUrl: string;
  readonly botQueueUrl: string;
  readonly callbackUrl: string;
  readonly joinCode?: string;
  /** Without these, nobody is limited. */
  readonly limits?: Allowances;
}

export function environmentFor(wiring: Wiring): Environment {
  const { tableName, queueUrl, botQueueUrl, callbackUrl, joinCode, limits } = wiring;
  return {
    EVENTS_TABLE: tableName("Events"),
    PLAYERS_TABLE: tableName("Players"),
    CHAT_TABLE: tableName("Chat"),
    VIEWS_TABLE: tableName("Views"),
    WATCHERS_TABLE: tableName("Watchers"),
    SCRATCH_TABLE: tableName("Scratch"),
    QUEUE_URL: queueUrl,
    BOT_QUEUE_URL: botQueueUrl,
    CALLBACK_URL: callbackUrl,
    JOIN_CODE: joinCode === undefined ? "none" : hashOfJoinCode(joinCode),
    ALLOWANCES: JSON.stringify(limits ? Allowances.parse(limits) : null),
  };
}

/** `Cache-Control` for the client. Files in the hashed folder never change under their name. */
export const CACHING = {
  hashedFolder: "assets/",
  hashed: "public, max-age=31536000, immutable",
  rest: "no-cache",
} as const;
