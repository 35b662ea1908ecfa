import type { QueryCommandInput } from "@aws-sdk/lib-dynamodb";
import { setTimeout as sleep } from "node:timers/promises";
import type { Tables } from "./tables.ts";

/**
 * Reads every matching item, or the first `Limit`. A page may be short or even empty: only the key says what is last.
 * A table is read consistently. An index cannot be, and lags.
 */
export async function queryAll<Item>(tables: Tables, query: QueryCommandInput): Promise<Item[]> {
  const items: Item[] = [];
  const ConsistentRead = query.IndexName === undefined;
  let from: QueryCommandInput["ExclusiveStartKey"];
  do {
    const Limit = query.Limit && query.Limit - items.length;
    const page = await tables.query({ ...query, Limit, ConsistentRead, ExclusiveStartKey: from });
    items.push(...((page.Items ?? []) as Item[]));
    from = page.LastEvaluatedKey;
  } while (from && items.length < (query.Limit ?? Infinity));
  return items;
}

const KEYS_A_CALL = 100;

/** Those of these items that exist, read consistently, in any order. No key may be named twice. */
export async function getAll<Item>(tables: Tables, table: string, keys: readonly object[]): Promise<Item[]> {
  const items: Item[] = [];
  const due = [...keys];
  for (let refusals = 0; due.length > 0;) {
    const RequestItems = { [table]: { Keys: due.splice(0, KEYS_A_CALL), ConsistentRead: true } };
    const { Responses, UnprocessedKeys } = await tables.batchGet({ RequestItems });
    items.push(...((Responses?.[table] ?? []) as Item[]));
    const unread = UnprocessedKeys?.[table]?.Keys ?? [];
    due.push(...unread);
    if (unread.length > 0) await sleep(10 * 2 ** refusals++);
  }
  return items;
}
