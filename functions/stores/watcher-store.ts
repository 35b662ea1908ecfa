import { LRUCache } from "lru-cache";
import { queryAll } from "./query.ts";
import type { Tables } from "./tables.ts";

/** The gateway closes every socket after two hours, so no row needs to live much longer. */
const LIFETIME_SECONDS = 2 * 60 * 60 + 60;

/** How many watchers a function keeps in mind, over all topics. */
const RECALLED = 10_000;

/** A socket that wants the news of a topic, such as a game's events. */
export interface Watcher {
  readonly connection: string;
  readonly player?: string;
  /** It wants a game's presence and chat too. */
  readonly social?: boolean;
  /** A game of which it wants no cards. */
  readonly except?: string;
  /** When it was last heard from. */
  readonly seenAt: number;
}

export interface WatcherStore {
  /** Also renews one that is there. */
  add(topic: string, watcher: Omit<Watcher, "seenAt">): Promise<void>;
  list(topic: string): Promise<Watcher[]>;
  /** Those whom this function found when it last looked. It costs no call, and may be out of date. */
  recall(topic: string): readonly Watcher[];
  remove(topic: string, connection: string): Promise<void>;
}

export function watcherStore(tables: Tables, table: string, now: () => number): WatcherStore {
  const seconds = (): number => Math.floor(now() / 1000);
  const found = new LRUCache<string, readonly Watcher[]>({
    maxSize: RECALLED,
    sizeCalculation: (all) => all.length + 1,
  });
  return {
    async add(topic, watcher) {
      const Item = { game: topic, ...watcher, seenAt: now(), expires: seconds() + LIFETIME_SECONDS };
      await tables.put({ TableName: table, Item });
    },
    async list(topic) {
      const rows = await queryAll<Watcher & { game: string; expires: number }>(tables, {
        TableName: table,
        KeyConditionExpression: "game = :topic",
        ExpressionAttributeValues: { ":topic": topic },
      });
      // DynamoDB can take days to delete what has expired.
      const all = rows.flatMap(({ game: _topic, expires, ...watcher }) =>
        expires > seconds() ? [watcher] : [],
      );
      found.set(topic, all);
      return all;
    },
    recall: (topic) => found.get(topic) ?? [],
    async remove(topic, connection) {
      found.set(
        topic,
        found.get(topic)?.filter((watcher) => watcher.connection !== connection),
      );
      await tables.delete({ TableName: table, Key: { game: topic, connection } });
    },
  };
}
