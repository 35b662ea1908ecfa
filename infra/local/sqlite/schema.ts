// The SQL schema. Each table of the `Tables` port has a column for each key attribute, and the whole item as JSON.
import {
  keyAttributes,
  TABLE_NAMES,
  TABLES,
  type KeyAttribute,
  type TableName,
} from "../../../functions/ports/table-definitions.ts";

/** SQLite's `user_version`. Version 1 of the data folder was LevelDB. */
export const FORMAT_VERSION = 2;

/** The attributes that have a column: those of the key, and then those of the index. */
export function columnsOf(table: TableName): KeyAttribute[] {
  const { index } = TABLES[table];
  return [...keyAttributes(TABLES[table]), ...(index ? keyAttributes(index) : [])];
}

/** Quoted, since some names are keywords of SQL. */
export const columnList = (columns: readonly KeyAttribute[]): string =>
  columns.map(({ name }) => `"${name}"`).join(", ");

function createTable(table: TableName): string {
  const { index } = TABLES[table];
  const columns = columnsOf(table).map(({ name, type }) => `"${name}" ${type === "S" ? "TEXT" : "NUMERIC"}`);
  const key = columnList(keyAttributes(TABLES[table]));
  const create = `CREATE TABLE ${table} (${columns.join(", ")}, item TEXT NOT NULL, PRIMARY KEY (${key})) WITHOUT ROWID;`;
  if (!index) return create;
  return `${create}
    CREATE INDEX ${index.name} ON ${table} (${columnList(keyAttributes(index))})
      WHERE "${index.partitionKey.name}" IS NOT NULL AND "${index.sortKey.name}" IS NOT NULL;`;
}

export const SCHEMA = `
  ${TABLE_NAMES.map(createTable).join("\n")}

  -- The change feed. A row is inserted in the same transaction as the write that it reports.
  CREATE TABLE outbox (id INTEGER PRIMARY KEY, source TEXT NOT NULL, stream_id TEXT NOT NULL);

  -- The queues.
  CREATE TABLE jobs (
    id INTEGER PRIMARY KEY, queue TEXT NOT NULL, body TEXT NOT NULL,
    due_at INTEGER NOT NULL, failures INTEGER NOT NULL DEFAULT 0
  );
  CREATE INDEX due_jobs ON jobs (queue, due_at);

  -- One row: the server's last heartbeat, and its latest outages as JSON.
  CREATE TABLE uptime (id INTEGER PRIMARY KEY, up_at INTEGER NOT NULL, outages TEXT NOT NULL);

  -- It has a row if something has been erased since the last VACUUM.
  CREATE TABLE vacuum_needed (id INTEGER PRIMARY KEY);

  -- Always empty. After a failed write it is used to find out whether there is room again.
  CREATE TABLE write_probe (filler BLOB);

  PRAGMA user_version = ${FORMAT_VERSION};
`;
