import { ifAllowed } from "./conditions.ts";
import type { Tables } from "./tables.ts";

/** Small things that functions must agree on for a while, and that may be lost. Each is kept `until` a time. */
export interface ScratchStore {
  /** Adds one, and returns the sum. */
  count(key: string, until: number): Promise<number>;
  get(key: string): Promise<string | undefined>;
  /** Sets a value if the key still has the `expected` one, or none. Tells whether it did. */
  swap(key: string, expected: string | undefined, value: string, until: number): Promise<boolean>;
}

const expiry = (until: number): number => Math.ceil(until / 1000);

export function scratchStore(tables: Tables, table: string): ScratchStore {
  return {
    async count(key, until) {
      const { Attributes } = await tables.update({
        TableName: table,
        Key: { key },
        UpdateExpression: "ADD uses :one SET expires = :expires",
        ExpressionAttributeValues: { ":one": 1, ":expires": expiry(until) },
        ReturnValues: "ALL_NEW",
      });
      return Attributes?.uses;
    },
    async get(key) {
      const { Item } = await tables.get({ TableName: table, Key: { key }, ConsistentRead: true });
      return Item?.held;
    },
    async swap(key, expected, held, until) {
      const put = tables.put({
        TableName: table,
        Item: { key, held, expires: expiry(until) },
        ConditionExpression: "attribute_not_exists(held) OR held = :expected",
        ExpressionAttributeValues: { ":expected": expected ?? held },
      });
      return (await ifAllowed(put)) !== undefined;
    },
  };
}
