import { DeleteCommand, PutCommand, type DynamoDBDocumentClient } from "@aws-sdk/lib-dynamodb";
import { queryAll } from "./query.ts";

/** The gateway closes every socket after two hours, so no row needs to live much longer. */
const LIFETIME_SECONDS = 2 * 60 * 60 + 60;

/** A socket that wants a game's events. */
export interface Watcher {
  readonly connection: string;
  readonly player?: string;
}

export interface WatcherStore {
  add(game: string, watcher: Watcher): Promise<void>;
  list(game: string): Promise<Watcher[]>;
  remove(game: string, connection: string): Promise<void>;
}

export function watcherStore(client: DynamoDBDocumentClient, table: string, now: () => number): WatcherStore {
  const seconds = (): number => Math.floor(now() / 1000);
  return {
    async add(game, watcher) {
      const expires = seconds() + LIFETIME_SECONDS;
      await client.send(new PutCommand({ TableName: table, Item: { game, ...watcher, expires } }));
    },
    async list(game) {
      const rows = await queryAll<Watcher & { expires: number }>(client, {
        TableName: table,
        KeyConditionExpression: "game = :game",
        ExpressionAttributeValues: { ":game": game },
      });
      // DynamoDB can take days to delete what has expired.
      return rows
        .filter((row) => row.expires > seconds())
        .map(({ connection, player }) => ({ connection, player }));
    },
    async remove(game, connection) {
      await client.send(new DeleteCommand({ TableName: table, Key: { game, connection } }));
    },
  };
}
