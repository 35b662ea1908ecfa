import { DeleteTableCommand, DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { paginateScan } from "@aws-sdk/lib-dynamodb";
import { randomUUID } from "node:crypto";
import { onTestFinished } from "vitest";
import { clientFor } from "../../cli/place.ts";
import { createTable, openDatabase } from "../../infra/local/database.ts";
import { TABLE_NAMES } from "../../infra/system.ts";

export function clientOf({ access }) {
  // Without one, the SDK would look for a real account.
  if (!access?.endpoint) throw new Error("A test's client needs an endpoint");
  return clientFor(access);
}

export async function rowsOf(database, TableName, IndexName) {
  const rows = [];
  for await (const { Items } of paginateScan({ client: clientOf(database) }, { TableName, IndexName }))
    rows.push(...Items);
  return rows;
}

/** Loopback gets made-up credentials. Any other endpoint gets the usual ones, and the usual region. */
function accessTo(endpoint) {
  const credentials = { accessKeyId: "local", secretAccessKey: "local" };
  const isLoopback = ["127.0.0.1", "localhost", "[::1]"].includes(new URL(endpoint).hostname);
  return isLoopback ? { endpoint, region: "us-east-1", credentials } : { endpoint };
}

/** Empty tables for one test: at the endpoint that HEXROOM_TEST_DYNAMODB names, or else in dynalite. */
export async function scratchTables() {
  const endpoint = process.env.HEXROOM_TEST_DYNAMODB;
  if (!endpoint) {
    const database = await openDatabase(undefined);
    onTestFinished(database.close);
    return { client: clientOf(database), access: database.access, nameOf: (table) => table };
  }
  const access = accessTo(endpoint);
  const [raw, run] = [new DynamoDBClient(access), randomUUID()];
  const nameOf = (table) => `hexroom-test-${run}-${table}`;
  for (const table of TABLE_NAMES) {
    await createTable(raw, table, nameOf(table));
    onTestFinished(() => raw.send(new DeleteTableCommand({ TableName: nameOf(table) })));
  }
  return { client: clientOf({ access }), access, nameOf };
}
