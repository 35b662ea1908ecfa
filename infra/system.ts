// The system's functions, event sources and routes, declared once for the CDK stack and the local host.
// The tables are declared with their port, in functions/ports/table-definitions.ts.
import { ROUTES } from "../functions/handlers/routes.ts";
import type { TableName } from "../functions/ports/table-definitions.ts";

export interface FunctionSpec {
  readonly memoryMb: number;
  readonly timeoutSeconds: number;
  /** The DynamoDB actions that it uses. None may update or delete an event. */
  readonly actions: Readonly<Partial<Record<TableName, readonly string[]>>>;
  /** The tables whose index it queries. */
  readonly indexes: readonly TableName[];
  readonly usesNoSockets?: true;
}

export type FunctionName = "http" | "socket" | "worker" | "bot" | "notifier";

/** Each has its entry point in `functions/lambda/`. */
export const FUNCTIONS: Readonly<Record<FunctionName, FunctionSpec>> = {
  http: {
    memoryMb: 1024,
    timeoutSeconds: 15,
    actions: {
      Events: ["Query", "PutItem"],
      Players: ["BatchGetItem", "PutItem", "UpdateItem", "DeleteItem"],
      Chat: ["Query", "BatchGetItem", "PutItem", "UpdateItem", "DeleteItem"],
      Views: ["Query", "BatchGetItem"],
      Watchers: ["Query", "BatchGetItem", "DeleteItem"],
      Scratch: ["GetItem", "PutItem", "UpdateItem"],
    },
    indexes: ["Chat", "Views"],
  },
  socket: {
    // A move or a ping is mostly waiting for DynamoDB and the gateway, and Lambda charges for memory meanwhile.
    memoryMb: 512,
    timeoutSeconds: 15,
    actions: {
      Events: ["Query", "PutItem"],
      Players: ["BatchGetItem"],
      Views: ["BatchGetItem", "UpdateItem"],
      Watchers: ["Query", "UpdateItem", "DeleteItem"],
      Scratch: ["GetItem", "PutItem", "UpdateItem"],
    },
    indexes: [],
  },
  worker: {
    // It runs after every move and mostly waits for DynamoDB, while no player waits for it.
    memoryMb: 512,
    timeoutSeconds: 15,
    actions: {
      // It scans only to rebuild the views after an upgrade.
      Events: ["Query", "PutItem", "Scan"],
      // It writes only to delete push subscriptions and erased follows, and to apply a moderator's action.
      Players: ["BatchGetItem", "PutItem", "UpdateItem", "Scan"],
      Chat: ["Query", "BatchGetItem", "PutItem", "UpdateItem", "DeleteItem"],
      Views: ["BatchGetItem", "PutItem"],
      Watchers: ["Query", "DeleteItem"],
      // The queues on its stream, the sweep's cursor, and the count of pushes to a crowded lobby.
      Scratch: ["GetItem", "PutItem", "UpdateItem"],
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
  notifier: {
    memoryMb: 512,
    timeoutSeconds: 15,
    actions: {
      Events: ["Query"],
      Players: ["BatchGetItem", "PutItem"],
      Watchers: ["Query"],
      Scratch: ["GetItem", "PutItem"],
    },
    indexes: [],
    usesNoSockets: true,
  },
};

/** How Lambda reads a queue: the most messages in a call, and the most calls at a time. */
export interface QueueSpec {
  readonly batchSize: number;
  readonly concurrency: number;
}

/** How the worker, the bots and the notifier are called. */
export const EVENT_SOURCES = {
  changeFeed: { batchSize: 100, retries: 10 },
  /** A job that has failed this often goes to the dead-letter queue. */
  maxDeliveries: 5,
  queue: { batchSize: 10, concurrency: 2 },
  /** Its concurrency is the setting `botsAtOnce`. */
  botQueue: { batchSize: 1 },
  /** On AWS it is a stream, which runs at most as many jobs at a time as `BOTS_ONLY_KEYS`. */
  botsOnlyQueue: { batchSize: 1 },
  /** The most that are sent at once. On AWS that is a batch for one push service, and on one machine each is a call. */
  notificationsAtOnce: 50,
  /** A third of the queue's longest delay, so that one missed sweep makes no deadline late. */
  sweepMinutes: 5,
} as const;

/** The gateway's route that takes every request, and every socket message. */
export const DEFAULT_ROUTE = "$default";

/** The paths of the public lists, as patterns of CloudFront. */
export const PUBLIC_LIST_PATHS: readonly string[] = Object.entries(ROUTES)
  .filter(([, route]) => route.isPublicList)
  .map(([routeKey]) => routeKey.replace("GET ", "").replace("{id}", "*"));

export const API_PREFIX = "/api/";

/** The socket's stage has the name of its path, so that the distribution forwards `/ws` unchanged. */
export const SOCKET_STAGE = "ws";

/** A path whose last part has no extension is a page of the client, and is answered with `index.html`. */
export const FILE_PATH = /\.\w+$/;

/** `Cache-Control` for the client. Files in the hashed folder never change under their name. */
export const CACHING = {
  hashedFolder: "assets/",
  hashed: "public, max-age=31536000, immutable",
  rest: "no-cache",
} as const;
