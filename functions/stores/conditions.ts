import type { Tables } from "./tables.ts";

/** The answer to a conditional write, or `undefined` if its condition did not hold. */
export async function ifAllowed<Answer>(write: Promise<Answer>): Promise<Answer | undefined> {
  try {
    return await write;
  } catch (error) {
    if (error instanceof Error && error.name === "ConditionalCheckFailedException") return undefined;
    throw error;
  }
}

/** Stores an item unless its place is taken, and tells whether it did. `key` names any attribute of the key. */
export async function putNew(tables: Tables, table: string, key: string, item: object): Promise<boolean> {
  const put = tables.put({
    TableName: table,
    Item: item,
    ConditionExpression: "attribute_not_exists(#key)",
    ExpressionAttributeNames: { "#key": key },
  });
  return (await ifAllowed(put)) !== undefined;
}
