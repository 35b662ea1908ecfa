// Who has been at the lobby or at a game lately: one row for each player, in one partition of the Watchers table.
import { queryAll, type Item, type Tables } from "../ports/tables.ts";

const PARTITION = "online";

/** Longer than any of a row's times can be ahead. */
const LIFETIME_SECONDS = 10 * 60;

/** It bounds the size of a row, and the cards that are read to list its player. */
const MAX_GAMES = 8;

/** Each game has an attribute of its own, so that two pages of a player do not overwrite each other. */
const GAME_PREFIX = "at ";

export interface OnlineRow {
  readonly player: string;
  /** The hash of the token that was last used. It is checked before the player is listed, since it can be revoked. */
  readonly tokenHash: string;
  readonly inLobbyUntil?: number;
  /** Each game whose page they have open, and until when that counts. A game may be private. */
  readonly atGamesUntil: Readonly<Record<string, number>>;
  readonly seenAt: number;
}

type Mark = Pick<OnlineRow, "player" | "tokenHash"> & { readonly until: number };

export interface OnlineStore {
  /** Returns the row as it was. */
  enterLobby(mark: Mark): Promise<Partial<OnlineRow>>;
  /** The player's other games stay, unless their time has passed or they are too many. */
  enterGame(mark: Mark, game: string): Promise<void>;
  leaveLobby(player: string): Promise<void>;
  leaveGame(player: string, game: string): Promise<void>;
  /** Ordered by player. Rows whose times have passed are among them. */
  list(limit?: number): Promise<OnlineRow[]>;
  /** Those that exist, in any order. */
  find(players: readonly string[]): Promise<OnlineRow[]>;
  /** With `seenAt`, only if the row has not been renewed since. */
  remove(player: string, seenAt?: number): Promise<void>;
}

const keyOf = (player: string): Item => ({ game: PARTITION, connection: player });

function rowOf(item: Item): OnlineRow {
  const { connection: player, tokenHash, inLobbyUntil, seenAt } = item;
  const games = Object.entries(item).flatMap(([name, until]) =>
    name.startsWith(GAME_PREFIX) ? [[name.slice(GAME_PREFIX.length), until]] : [],
  );
  return { player, tokenHash, inLobbyUntil, atGamesUntil: Object.fromEntries(games), seenAt } as OnlineRow;
}

export function onlineStore(tables: Tables, now: () => number): OnlineStore {
  /** A row that exists keeps the attributes that are not given. Returns the row as it was. */
  async function renew({ player, tokenHash, until }: Mark, attribute: string): Promise<Partial<OnlineRow>> {
    const expires = Math.floor(now() / 1000) + LIFETIME_SECONDS;
    const set = { tokenHash, [attribute]: until, seenAt: now(), expires };
    return rowOf((await tables.update("Watchers", keyOf(player), { set })) || {});
  }
  /** With `until`, only if the game has not been renewed since. */
  async function removeGame(player: string, game: string, until?: number): Promise<void> {
    const attribute = GAME_PREFIX + game;
    await tables.update("Watchers", keyOf(player), { set: { [attribute]: undefined } }, [
      until === undefined ? { attribute, is: "present" } : { attribute, is: "equal", value: until },
    ]);
  }
  return {
    enterLobby: (mark) => renew(mark, "inLobbyUntil"),
    async enterGame(mark, game) {
      const { atGamesUntil = {} } = await renew(mark, GAME_PREFIX + game);
      const dropped = Object.entries(atGamesUntil)
        .filter(([other]) => other !== game)
        .toSorted(([, a], [, b]) => b - a)
        .filter(([, until], index) => until <= now() || index >= MAX_GAMES - 1);
      await Promise.all(dropped.map(([other, until]) => removeGame(mark.player, other, until)));
    },
    async leaveLobby(player) {
      const condition = [{ attribute: "inLobbyUntil", is: "present" }] as const;
      await tables.update("Watchers", keyOf(player), { set: { inLobbyUntil: 0 } }, condition);
    },
    leaveGame: (player, game) => removeGame(player, game),
    list: async (limit) => (await queryAll(tables, "Watchers", { partition: PARTITION, limit })).map(rowOf),
    find: async (players) => (await tables.batchGet("Watchers", [...new Set(players)].map(keyOf))).map(rowOf),
    async remove(player, seenAt) {
      const isUnchanged = [{ attribute: "seenAt", is: "equal", value: seenAt ?? 0 }] as const;
      await tables.delete("Watchers", keyOf(player), seenAt === undefined ? undefined : isUnchanged);
    },
  };
}
