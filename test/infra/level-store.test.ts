import { expect, test, vi } from "vitest";
import { range } from "../../engine/lists.ts";
import { operate } from "../../infra/local/dynamo.ts";
import { inMemory, LevelStore } from "../../infra/local/level-store.ts";

test("every read of a range lets go of its iterator, whether it ends at its limit or at the last item", async () => {
  const level = await inMemory();
  const store = new LevelStore(() => level);
  const TableName = "Table";
  await operate(store, "CreateTable", {
    TableName,
    BillingMode: "PAY_PER_REQUEST",
    AttributeDefinitions: [{ AttributeName: "id", AttributeType: "N" }],
    KeySchema: [{ AttributeName: "id", KeyType: "HASH" }],
  });
  for (const id of range(250))
    await operate(store, "PutItem", { TableName, Item: { id: { N: String(id) } } });

  const values = vi.spyOn(level, "values");
  for (const [Limit, Count] of [
    [1, 1],
    [120, 120],
    [undefined, 250],
  ]) {
    expect((await operate(store, "Scan", { TableName, Limit })).json).toMatchObject({ Count });
    await expect(values.mock.results.at(-1).value.next()).rejects.toMatchObject({
      code: "LEVEL_ITERATOR_NOT_OPEN",
    });
  }
});
