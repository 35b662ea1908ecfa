import type { Away } from "../../engine/protocol/socket.ts";
import { queryAll, type Condition, type Tables } from "../ports/tables.ts";

/** The gateway closes every socket after two hours, so no row needs to live much longer. */
const LIFETIME_SECONDS = 2 * 60 * 60 + 60;

/** It bounds the work of one call. The next call goes on. */
const MAX_CLEARING_ROUNDS = 5;

/** A socket that has subscribed to a topic. A topic is a stream's id, or the lobby. */
export interface Watcher {
  readonly connection: string;
  readonly player?: string;
  /** The hash of the player's token. It is checked before each broadcast, since it can be revoked. */
  readonly tokenHash?: string;
  /** It wants a game's presence and chat too. */
  readonly social?: boolean;
  /** Why its player is not looking at the game. */
  readonly away?: Away;
  /** A game whose cards it does not want until the game is over. */
  readonly except?: string;
  /** The only pairing of a championship that it wants to hear of. */
  readonly pairing?: string;
  /** When it last watched or pinged. */
  readonly seenAt: number;
}

type WatcherRow = Watcher & { readonly game: string; readonly expires: number };

type WatcherFields = Omit<Watcher, "seenAt">;

export interface WatcherStore {
  /**
   * A watcher that exists keeps the fields that are not given. Two messages of a socket can be handled in
   * either order, and one without a token must not undo one with a token.
   */
  add(topic: string, watcher: WatcherFields): Promise<void>;
  /** The same for a watcher that exists. It adds none. */
  renew(topic: string, watcher: WatcherFields): Promise<void>;
  list(topic: string): Promise<Watcher[]>;
  /**
   * `undefined` if the topic has more than `most`, and it does not read them all. Nothing tells of a closed socket,
   * so where there seem to be more, it first deletes those that have expired or been silent for `silentMs`.
   */
  listIfAtMost(topic: string, most: number, silentMs?: number): Promise<Watcher[] | undefined>;
  remove(topic: string, connection: string): Promise<void>;
}

export function watcherStore(tables: Tables, now: () => number): WatcherStore {
  const seconds = (): number => Math.floor(now() / 1000);
  async function update(
    topic: string,
    { connection, ...fields }: WatcherFields,
    condition?: Condition,
  ): Promise<void> {
    const set = { ...fields, seenAt: now(), expires: seconds() + LIFETIME_SECONDS };
    await tables.update("Watchers", { game: topic, connection }, { set }, condition);
  }
  const read = (topic: string, limit?: number): Promise<WatcherRow[]> =>
    queryAll(tables, "Watchers", { partition: topic, limit });
  // DynamoDB can take days to delete what has expired.
  const unexpired = (rows: readonly WatcherRow[]): Watcher[] =>
    rows.flatMap(({ game: _topic, expires, ...watcher }) => (expires > seconds() ? [watcher] : []));
  const deleteIfUnchanged = ({ game, connection, seenAt }: WatcherRow): Promise<boolean> =>
    tables.delete("Watchers", { game, connection }, [{ attribute: "seenAt", is: "equal", value: seenAt }]);
  return {
    add: (topic, watcher) => update(topic, watcher),
    renew: (topic, watcher) => update(topic, watcher, [{ attribute: "seenAt", is: "present" }]),
    list: async (topic) => unexpired(await read(topic)),
    async listIfAtMost(topic, most, silentMs = Infinity) {
      for (let round = 0; round < MAX_CLEARING_ROUNDS; round += 1) {
        const rows = await read(topic, most + 1);
        if (rows.length <= most) return unexpired(rows);
        const gone = rows.filter(({ expires, seenAt }) => expires <= seconds() || now() - seenAt >= silentMs);
        if (gone.length === 0) break;
        await Promise.all(gone.map(deleteIfUnchanged));
      }
      return undefined;
    },
    async remove(topic, connection) {
      await tables.delete("Watchers", { game: topic, connection });
    },
  };
}
