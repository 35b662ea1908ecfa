// Who has been at the lobby or at a game lately: one row for each player, in one partition of the Watchers table.
import { queryAll, type Item, type Tables } from "../ports/tables.ts";

const PARTITION = "online";

/** Longer than any of a row's times can be ahead. */
const LIFETIME_SECONDS = 10 * 60;

export interface OnlineRow {
  readonly player: string;
  /** The hash of the token that was last used. It is checked before the player is listed, since it can be revoked. */
  readonly tokenHash: string;
  readonly inLobbyUntil?: number;
  /** The game of theirs whose page is open. It may be private. */
  readonly atGame?: string;
  readonly atGameUntil?: number;
  readonly seenAt: number;
}

export interface OnlineStore {
  /** A row that exists keeps the fields that are not given. Returns the row as it was. */
  renew(row: Omit<OnlineRow, "seenAt">): Promise<Partial<OnlineRow>>;
  leaveLobby(player: string): Promise<void>;
  /** It does nothing if the player has gone on to another game. */
  leaveGame(player: string, game: string): Promise<void>;
  /** Ordered by player. Rows whose times have passed are among them. */
  list(limit?: number): Promise<OnlineRow[]>;
  /** Those that exist, in any order. */
  find(players: readonly string[]): Promise<OnlineRow[]>;
  /** With `seenAt`, only if the row has not been renewed since. */
  remove(player: string, seenAt?: number): Promise<void>;
}

const keyOf = (player: string): Item => ({ game: PARTITION, connection: player });

const rowOf = ({ game: _partition, connection, expires: _expires, ...fields }: Item): OnlineRow =>
  ({ ...fields, player: connection }) as OnlineRow;

export function onlineStore(tables: Tables, now: () => number): OnlineStore {
  return {
    async renew({ player, ...fields }) {
      const set = { ...fields, seenAt: now(), expires: Math.floor(now() / 1000) + LIFETIME_SECONDS };
      return (await tables.update("Watchers", keyOf(player), { set })) || {};
    },
    async leaveLobby(player) {
      const condition = [{ attribute: "inLobbyUntil", is: "present" }] as const;
      await tables.update("Watchers", keyOf(player), { set: { inLobbyUntil: 0 } }, condition);
    },
    async leaveGame(player, game) {
      const condition = [{ attribute: "atGame", is: "equal", value: game }] as const;
      await tables.update("Watchers", keyOf(player), { set: { atGameUntil: 0 } }, condition);
    },
    list: async (limit) => (await queryAll(tables, "Watchers", { partition: PARTITION, limit })).map(rowOf),
    find: async (players) => (await tables.batchGet("Watchers", [...new Set(players)].map(keyOf))).map(rowOf),
    async remove(player, seenAt) {
      const isUnchanged = [{ attribute: "seenAt", is: "equal", value: seenAt ?? 0 }] as const;
      await tables.delete("Watchers", keyOf(player), seenAt === undefined ? undefined : isUnchanged);
    },
  };
}
