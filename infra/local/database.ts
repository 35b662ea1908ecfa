// Stands in for DynamoDB: dynalite, reached through the real SDK.
import {
  CreateTableCommand,
  DeleteItemCommand,
  DescribeTableCommand,
  DynamoDBClient,
  paginateScan,
  ResourceInUseException,
  type KeySchemaElement,
} from "@aws-sdk/client-dynamodb";
import { randomBytes } from "node:crypto";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { keyOf, keysOf, TABLE_NAMES, TABLES, type Keys, type TableName } from "../system.ts";
import { findAccess, FolderInUse, leaveAccess, openDataFolder, type Access } from "./data-folder.ts";
import { operate } from "./dynamo.ts";
import { journalIn } from "./journal.ts";
import { inMemory, LevelStore } from "./level-store.ts";
import { close, listenPrivately } from "./listen.ts";
import { inProcess, overHttp, type StandIn } from "./stand-in.ts";
import { Stream, type Keys as StreamKeys } from "./stream.ts";
import { UnderWay } from "./under-way.ts";

export interface Database {
  /** For other processes. */
  readonly access: Access;
  /** For this one. */
  readonly standIn: StandIn;
  /** Of every table that has one. Until something is connected to it, what it holds waits, even over a restart. */
  readonly stream: Stream;
  /** Deletes expired rows, as DynamoDB's time to live would. dynalite has none. */
  expire(now: number): Promise<void>;
  close(): Promise<void>;
}

/** Opens the tables in a data folder, or in memory if there is none, and makes those that are missing. */
export async function openDatabase(folder: string | undefined): Promise<Database> {
  // Whoever opens local tables is not talking to AWS, so the SDK need not look for a metadata service.
  process.env.AWS_EC2_METADATA_DISABLED = "true";
  const memory = await inMemory();
  const disk = folder === undefined ? memory : await openDataFolder(folder);
  // No socket outlives this process, so no watcher need.
  const store = new LevelStore((table) => (table === "Watchers" ? memory : disk));
  const stream = new Stream(journalIn(folder, "stream"));

  const running = new UnderWay();
  const standIn: StandIn = ({ target, body }) => {
    const [operation, input] = [target.slice(target.indexOf(".") + 1), JSON.parse(body)];
    // dynalite has no streams, so each write is noted just before it is made.
    const keys = streamedBy(operation, input);
    const written = keys && stream.expect(keys);
    return running.add(operate(store, operation, input).finally(written));
  };
  const server = createServer(overHttp(standIn));
  const credentials = { accessKeyId: `local${randomBytes(16).toString("hex")}`, secretAccessKey: "local" };
  const access = {
    region: "local",
    credentials,
    endpoint: await listenPrivately(server, credentials.accessKeyId),
  };
  const client = inProcess(DynamoDBClient, access, standIn);

  await Promise.all(TABLE_NAMES.map((table) => createTable(client, table).catch(unlessThere)));
  const takeBackAccess = folder === undefined ? undefined : await leaveAccess(folder, access);
  return {
    access,
    standIn,
    stream,
    expire: async (now) => {
      for (const table of TABLE_NAMES) await deleteExpired(client, table, now);
    },
    close: async () => {
      await close(server);
      // A write that is cut short could leave an index's row without its item.
      await running.ended();
      await disk.close();
      await takeBackAccess?.();
    },
  };
}

function unlessThere(error: unknown): void {
  if (!(error instanceof ResourceInUseException)) throw error;
}

interface Write {
  readonly TableName?: string;
  readonly Item?: StreamKeys;
  readonly Key?: StreamKeys;
}

/** What a call puts on the stream, if anything. */
function streamedBy(operation: string, { TableName, Item, Key }: Write): StreamKeys | undefined {
  const table = TABLE_NAMES.find((name) => name === TableName && TABLES[name].streamed);
  if (!table || (operation !== "PutItem" && operation !== "UpdateItem")) return undefined;
  const { name } = TABLES[table].partitionKey;
  const value = (Item ?? Key)?.[name];
  return value && { [name]: value };
}

/** Opens a data folder's tables, or reaches them through the server that has them open. */
export async function reachDatabase(
  folder: string,
): Promise<Pick<Database, "access" | "close"> & { readonly isRunning: boolean }> {
  try {
    return { ...(await openDatabase(folder)), isRunning: false };
  } catch (error) {
    const access = error instanceof FolderInUse ? await findAccess(folder) : undefined;
    if (!access) throw error;
    return { access, close: async () => {}, isRunning: true };
  }
}

export async function createTable(
  client: DynamoDBClient,
  table: TableName,
  name: string = table,
): Promise<void> {
  const { index } = TABLES[table];
  const keys = [...keysOf(TABLES[table]), ...(index ? keysOf(index) : [])];
  const schemaOf = (of: Keys): KeySchemaElement[] =>
    keysOf(of).map((key, place) => ({ AttributeName: key.name, KeyType: place === 0 ? "HASH" : "RANGE" }));
  await client.send(
    new CreateTableCommand({
      TableName: name,
      BillingMode: "PAY_PER_REQUEST",
      AttributeDefinitions: keys.map((key) => ({ AttributeName: key.name, AttributeType: key.type })),
      KeySchema: schemaOf(TABLES[table]),
      GlobalSecondaryIndexes: index && [
        { IndexName: index.name, KeySchema: schemaOf(index), Projection: { ProjectionType: "KEYS_ONLY" } },
      ],
    }),
  );
  // The SDK's own waiter would sleep for a second or more.
  while ((await client.send(new DescribeTableCommand({ TableName: name }))).Table?.TableStatus !== "ACTIVE") {
    await sleep(5);
  }
}

async function deleteExpired(client: DynamoDBClient, table: TableName, now: number): Promise<void> {
  const { expiresAt } = TABLES[table];
  if (expiresAt === undefined) return;
  for await (const { Items = [] } of paginateScan({ client }, { TableName: table })) {
    for (const item of Items.filter((row) => Number(row[expiresAt]?.N) * 1000 < now)) {
      await client.send(new DeleteItemCommand({ TableName: table, Key: keyOf(table, item) }));
    }
  }
}
