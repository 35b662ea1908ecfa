import { queryAll, type Tables } from "../ports/tables.ts";

/** Raise this whenever a projection would write other rows for the same stream. Each site then rebuilds its views. */
export const VIEWS_VERSION = 5;

export type RowKey = {
  readonly key: string;
  readonly part: string;
};

/** Something that a projection has computed from a stream. Any row can be computed again. */
export type RowContent<Data = unknown> = RowKey & {
  /**
   * With these two, the row is in a list. To leave the list, it is written without them. It is not deleted,
   * because its `seq` must still keep out a writer who is behind.
   */
  readonly list?: string;
  readonly rank?: string;
  readonly data?: Data;
};

export type Row<Data = unknown> = RowContent<Data> & {
  /** The version of the stream that it was computed from. */
  readonly seq: number;
};

export type ListEntry = RowKey & { readonly rank: string };

/** Both ends are included. */
export interface Range {
  readonly from?: string;
  readonly to?: string;
  readonly limit?: number;
  readonly descending?: boolean;
}

export interface ViewStore {
  /** Stores the row unless the stored one is newer, so reordering does no harm, and a repeat repairs it. */
  put(row: Row): Promise<void>;
  /** Those that exist, in any order. */
  get<Data>(keys: readonly RowKey[]): Promise<Row<Data>[]>;
  /** The rows with one key, ordered by part. */
  parts<Data>(key: string, range: Range): Promise<Row<Data>[]>;
  /** A list's entries, ordered by rank. They come from an index, which may lag behind the rows. */
  list(list: string, range: Range): Promise<ListEntry[]>;
  /** Moves a row within its list, if it is in one, and returns the rank that it had. */
  rerank(key: RowKey, rank: string): Promise<string | undefined>;
}

export function viewStore(tables: Tables): ViewStore {
  return {
    async put(row) {
      await tables.put("Views", row, [
        { attribute: "seq", is: "missing" },
        { attribute: "seq", is: "at-most", value: row.seq },
      ]);
    },
    get: <Data>(keys: readonly RowKey[]) => tables.batchGet("Views", keys) as Promise<Row<Data>[]>,
    parts: (key, range) => queryAll(tables, "Views", { partition: key, ...range }),
    list: (list, range) => queryAll(tables, "Views", { useIndex: true, partition: list, ...range }),
    async rerank(key, rank) {
      const before = await tables.update("Views", key, { set: { rank } }, [
        { attribute: "rank", is: "present" },
      ]);
      return before ? String(before.rank) : undefined;
    },
  };
}

/** Waits for every put even if one fails, because Lambda freezes whatever is still running when a handler ends. */
export async function putAll(views: ViewStore, rows: readonly Row[]): Promise<void> {
  const outcomes = await Promise.allSettled(rows.map((row) => views.put(row)));
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
}
