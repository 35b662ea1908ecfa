// What only the DynamoDB adapter has to get right. The rest is in tables-contract.test.ts.
import { expect, onTestFinished, test } from "vitest";
import { range } from "../../engine/lists.ts";
import { dynamoTables } from "../../functions/aws/dynamo-tables.ts";
import { createDynamoTables } from "../support/dynamodb.ts";

/** `intercept` is SDK middleware, which sees each request as DynamoDB would. */
async function open(intercept) {
  const { client, nameOf, close } = await createDynamoTables();
  onTestFinished(close);
  if (intercept) client.middlewareStack.add(intercept, { step: "build" });
  return { client, nameOf, tables: dynamoTables(client, nameOf) };
}

test("every read of a table is consistent, which dynalite would not show", async () => {
  const inputs = [];
  const { tables } = await open((next) => (args) => (inputs.push(args.input), next(args)));
  await tables.get("Players", { key: "k" });
  await tables.batchGet("Players", [{ key: "k" }]);
  await tables.query("Events", { partition: "g" });
  await tables.scan("Events");
  await tables.query("Views", { useIndex: true, partition: "l" });
  const reads = inputs.map((input) => (input.RequestItems ? Object.values(input.RequestItems)[0] : input));
  expect(reads.map(({ ConsistentRead }) => ConsistentRead)).toEqual([true, true, true, true, false]);
});

test("keys that DynamoDB leaves unprocessed are asked for again", async () => {
  let batches = 0;
  const { tables } = await open((next) => async (args) => {
    const result = await next(args);
    const [name, items] = Object.entries(result.output.Responses ?? {})[0] ?? [];
    if (items && ++batches < 3) result.output.UnprocessedKeys = { [name]: { Keys: items.splice(1) } };
    return result;
  });
  const keys = range(5).map((index) => ({ key: `k${index}` }));
  for (const key of keys) await tables.put("Players", key);
  expect([new Set(await tables.batchGet("Players", keys)), batches]).toEqual([new Set(keys), 3]);
});

test("a missing table is a fault, and not a failed condition or an empty stream", async () => {
  const { client, nameOf } = await open();
  const tables = dynamoTables(client, (table) => `${nameOf(table)}-gone`);
  for (const call of [
    () => tables.put("Events", { game: "g", seq: 1 }, [{ attribute: "seq", is: "missing" }]),
    () => tables.query("Events", { partition: "g" }),
  ]) {
    await expect(call()).rejects.toMatchObject({ name: "ResourceNotFoundException" });
  }
});
