// The tables, declared once. The CDK stack and SQLite both create them from this.
// Their names, keys and indexes are those of stored data, and must not change.
import { LOBBY_CHAT } from "../../engine/protocol/chat.ts";

export interface KeyAttribute {
  readonly name: string;
  /** A string or a number. */
  readonly type: "S" | "N";
}

export interface KeySchema {
  readonly partitionKey: KeyAttribute;
  readonly sortKey?: KeyAttribute;
}

export interface TableDefinition extends KeySchema {
  /** It holds data that cannot be rebuilt, so it is backed up and outlives a stack. */
  readonly permanent?: true;
  /** Its writes go to the change feed. */
  readonly hasChangeFeed?: true;
  /** It holds only keys, and only of the items that have both of its attributes. */
  readonly index?: Required<KeySchema> & { readonly name: string };
  /** The attribute that holds the time, in seconds since 1970, after which an item may be deleted. */
  readonly expiresAt?: string;
  /** Only this partition has items that expire, so a host that looks for them itself need read no other. */
  readonly expiringPartition?: string;
}

export type TableName = "Events" | "Players" | "Chat" | "Views" | "Watchers" | "Scratch";

const text = (name: string): KeyAttribute => ({ name, type: "S" });
const number = (name: string): KeyAttribute => ({ name, type: "N" });

export const TABLES: Readonly<Record<TableName, TableDefinition>> = {
  // `game` holds the id of any stream, not only that of a game.
  Events: { partitionKey: text("game"), sortKey: number("seq"), permanent: true, hasChangeFeed: true },
  Players: { partitionKey: text("key"), permanent: true, hasChangeFeed: true },
  Chat: {
    partitionKey: text("game"),
    sortKey: text("id"),
    index: { name: "Speakers", partitionKey: text("player"), sortKey: number("at") },
    permanent: true,
    expiresAt: "expires",
    expiringPartition: LOBBY_CHAT,
  },
  Views: {
    partitionKey: text("key"),
    sortKey: text("part"),
    index: { name: "Lists", partitionKey: text("list"), sortKey: text("rank") },
  },
  Watchers: { partitionKey: text("game"), sortKey: text("connection"), expiresAt: "expires" },
  Scratch: { partitionKey: text("key"), expiresAt: "expires" },
};

export const TABLE_NAMES = Object.keys(TABLES) as TableName[];

export const PERMANENT_TABLES = TABLE_NAMES.filter((table) => TABLES[table].permanent);

export const keyAttributes = ({ partitionKey, sortKey }: KeySchema): KeyAttribute[] =>
  sortKey ? [partitionKey, sortKey] : [partitionKey];

/** The attributes of an item that make its key. */
export const keyOf = (table: TableName, item: Readonly<Record<string, unknown>>): Record<string, unknown> =>
  Object.fromEntries(keyAttributes(TABLES[table]).map(({ name }) => [name, item[name]]));

/** The keys by which a table, or else its index, is queried. */
export function keySchemaOf(table: TableName, useIndex = false): KeySchema & { readonly name?: string } {
  const schema = useIndex ? TABLES[table].index : TABLES[table];
  if (!schema) throw new Error(`The table ${table} has no index`);
  return schema;
}
