import { ifAllowed } from "./conditions.ts";
import { getAll, queryAll } from "./query.ts";
import type { Tables } from "./tables.ts";

export const LISTS_INDEX = "Lists";

export interface RowKey {
  readonly key: string;
  readonly part: string;
}

/** Something worked out from a log, so that a request need not. Any row can be made again. */
export interface Row<Data = unknown> extends RowKey {
  /** The point of the log that it reflects. */
  readonly seq: number;
  /**
   * With these two, the row stands in a list. To take it out, it is written without them and not deleted,
   * so that its `seq` still keeps out a writer who is behind.
   */
  readonly list?: string;
  readonly rank?: string;
  readonly data?: Data;
}

export interface Listed extends RowKey {
  readonly rank: string;
}

/** Both ends are included. */
export interface Range {
  readonly from?: string;
  readonly to?: string;
  readonly limit?: number;
  readonly descending?: boolean;
}

export interface ViewStore {
  /** Stores the row unless the one there is as new or newer, so repeats and reordering do no harm. */
  put(row: Row): Promise<void>;
  /** Those that exist, in any order. */
  get<Data>(keys: readonly RowKey[]): Promise<Row<Data>[]>;
  /** The rows under one key, by part. */
  parts<Data>(key: string, range: Range): Promise<Row<Data>[]>;
  /** The rows of a list, by rank. It lags behind them. */
  list(list: string, range: Range): Promise<Listed[]>;
  /** Moves a row within its list, if it is in one, and returns the rank that it had. */
  rerank(key: RowKey, rank: string): Promise<string | undefined>;
}

const FIRST = "\u0001";
export const LAST = "\u{10ffff}";

/** To `overwrite` is to replace a row of the same `seq` too, which mends one that is wrong. */
export function viewStore(tables: Tables, table: string, mode?: "overwrite"): ViewStore {
  function query<Item>(
    names: readonly string[],
    value: string,
    range: Range,
    IndexName?: string,
  ): Promise<Item[]> {
    const [group = "", order = ""] = names;
    return queryAll<Item>(tables, {
      TableName: table,
      IndexName,
      KeyConditionExpression: "#group = :value AND #order BETWEEN :from AND :to",
      ExpressionAttributeNames: { "#group": group, "#order": order },
      ExpressionAttributeValues: { ":value": value, ":from": range.from ?? FIRST, ":to": range.to ?? LAST },
      ScanIndexForward: !range.descending,
      Limit: range.limit,
    });
  }

  return {
    async put(row) {
      const put = tables.put({
        TableName: table,
        Item: row,
        ConditionExpression: `attribute_not_exists(seq) OR seq ${mode ? "<=" : "<"} :seq`,
        ExpressionAttributeValues: { ":seq": row.seq },
      });
      await ifAllowed(put);
    },
    get: (keys) => getAll(tables, table, keys),
    parts: (key, range) => query(["key", "part"], key, range),
    list: (list, range) => query(["list", "rank"], list, range, LISTS_INDEX),
    async rerank(key, rank) {
      const update = tables.update({
        TableName: table,
        Key: key,
        UpdateExpression: "SET #rank = :rank",
        ConditionExpression: "attribute_exists(#rank)",
        ExpressionAttributeNames: { "#rank": "rank" },
        ExpressionAttributeValues: { ":rank": rank },
        ReturnValues: "ALL_OLD",
      });
      return (await ifAllowed(update))?.Attributes?.rank;
    },
  };
}

/** Waits for every one even if one fails, since Lambda freezes whatever is still under way when a handler ends. */
export async function putAll(views: ViewStore, rows: readonly Row[]): Promise<void> {
  const outcomes = await Promise.allSettled(rows.map((row) => views.put(row)));
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
}
