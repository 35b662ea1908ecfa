import { onTestFinished } from "vitest";
import { dynamoTables } from "../../functions/aws/dynamo-tables.ts";
import { scanAll } from "../../functions/ports/tables.ts";
import { Database, IN_MEMORY } from "../../infra/local/sqlite/database.ts";
import { sqliteTables } from "../../infra/local/sqlite/tables.ts";
import { createDynamoTables } from "./dynamodb.ts";

export async function rowsOf(tables, table, filter) {
  const rows = [];
  for await (const row of scanAll(tables, table, filter)) rows.push(row);
  return rows;
}

/** For each adapter of the `Tables` port, a function that opens empty tables for one test. */
export const ADAPTERS = {
  async SQLite() {
    const database = new Database(IN_MEMORY);
    onTestFinished(() => database.close());
    return sqliteTables(() => database);
  },
  async DynamoDB() {
    const { client, nameOf, close } = await createDynamoTables();
    onTestFinished(close);
    return dynamoTables(client, nameOf);
  },
};

/** The size of a value as DynamoDB counts it. */
export function itemBytes(value) {
  if (typeof value === "number") return Math.ceil(String(value).length / 2) + 1;
  if (typeof value !== "object" || value === null) return Buffer.byteLength(String(value));
  const bytesOf = ([name, each]) => 1 + (Array.isArray(value) ? 0 : name.length) + itemBytes(each);
  return Object.entries(value).reduce((sum, entry) => sum + bytesOf(entry), 3);
}
