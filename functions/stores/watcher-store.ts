import { queryAll, type Tables } from "../ports/tables.ts";

/** The gateway closes every socket after two hours, so no row needs to live much longer. */
const LIFETIME_SECONDS = 2 * 60 * 60 + 60;

/** A socket that has subscribed to a topic. A topic is a stream's id, or the lobby. */
export interface Watcher {
  readonly connection: string;
  readonly player?: string;
  /** It wants a game's presence and chat too. */
  readonly social?: boolean;
  /** A game whose cards it does not want. */
  readonly except?: string;
  /** When it last watched or pinged. */
  readonly seenAt: number;
}

export interface WatcherStore {
  /** Also renews a watcher that exists. */
  add(topic: string, watcher: Omit<Watcher, "seenAt">): Promise<void>;
  list(topic: string): Promise<Watcher[]>;
  remove(topic: string, connection: string): Promise<void>;
}

export function watcherStore(tables: Tables, now: () => number): WatcherStore {
  const seconds = (): number => Math.floor(now() / 1000);
  return {
    async add(topic, watcher) {
      await tables.put("Watchers", {
        game: topic,
        ...watcher,
        seenAt: now(),
        expires: seconds() + LIFETIME_SECONDS,
      });
    },
    async list(topic) {
      const rows = await queryAll<Watcher & { game: string; expires: number }>(tables, "Watchers", {
        partition: topic,
      });
      // DynamoDB can take days to delete what has expired.
      return rows.flatMap(({ game: _topic, expires, ...watcher }) => (expires > seconds() ? [watcher] : []));
    },
    async remove(topic, connection) {
      await tables.delete("Watchers", { game: topic, connection });
    },
  };
}
