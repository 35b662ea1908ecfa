import { LRUCache } from "lru-cache";
import type { Credentials } from "../../engine/protocol/players.ts";
import { parseStreamId, streamIdOf } from "../event-store/stream-id.ts";
import { hashOfToken, isId, newId, newToken } from "../ids.ts";
import type { Condition, Tables } from "../ports/tables.ts";

const FORMAT_VERSION = 1;
const TOKEN_CACHE_MS = 30_000;

/** A player is a record that is updated in place, and not an event stream, so that a name can be erased. */
export interface StoredPlayer {
  readonly id: string;
  readonly createdAt: number;
  /** The number of changes so far. */
  readonly revision?: number;
  readonly name?: string;
  /** The player has erased their chat up to this time. */
  readonly erasedAt?: number;
  readonly banned?: boolean;
  /** The hash of the recovery code. */
  readonly recovery?: string;
  /** Of the tokens that are dated up to `at`, only the one with the hash `except` is still valid. */
  readonly signedOut?: { readonly at: number; readonly except: string };
}

/** Whether the player has erased what they said at this time. */
export const hasErased = (player: StoredPlayer | undefined, at: number): boolean =>
  at <= (player?.erasedAt ?? -1);

/**
 * A token's `createdAt` is a logical time: just after the player's last sign-out, as it was read.
 * So any later sign-out revokes the token, even one that happens between that read and the token's write.
 */
export const nextTokenDate = ({ createdAt, signedOut }: StoredPlayer): number =>
  signedOut ? signedOut.at + 1 : createdAt;

/** A field that is `undefined` is removed. */
export type PlayerChange = Omit<StoredPlayer, "id" | "createdAt" | "revision">;

export interface PlayerStore {
  /** The token is returned only this once. Its hash is all that is stored. */
  create(name: string): Promise<Credentials>;
  /** Another token, for another device. */
  issueToken(player: StoredPlayer): Promise<string>;
  /** The player whose token this is. Unless `fresh` is set, the answer may be up to 30 seconds old. */
  identify(token: string, options?: { readonly fresh?: boolean }): Promise<StoredPlayer | undefined>;
  /** Those of these players who exist, by id. */
  find(ids: readonly string[]): Promise<Map<string, StoredPlayer>>;
  /** Returns false if there is no such player, or if they are no longer at `expectedRevision`. */
  change(id: string, change: PlayerChange, expectedRevision?: number): Promise<boolean>;
}

const playerKey = (id: string): { key: string } => ({ key: streamIdOf("player", id) });
const tokenKey = (hash: string): { key: string } => ({ key: streamIdOf("token", hash) });

function conditionFor(expectedRevision: number | undefined): Condition {
  if (expectedRevision === undefined) return [{ attribute: "v", is: "present" }];
  // A player who has never changed has no revision.
  if (expectedRevision === 0) return [{ attribute: "revision", is: "missing" }];
  return [{ attribute: "revision", is: "equal", value: expectedRevision }];
}

export function playerStore(tables: Tables, now: () => number): PlayerStore {
  // This saves each move two reads. Unknown tokens are not cached, so a new one works everywhere at once.
  const byTokenHash = new LRUCache<string, StoredPlayer>({ max: 5000, ttl: TOKEN_CACHE_MS });

  const store: PlayerStore = {
    async create(name) {
      const [id, createdAt] = [newId(), now()];
      // No transaction is needed: the token is not handed out until both items are stored.
      const [token] = await Promise.all([
        store.issueToken({ id, createdAt }),
        tables.put("Players", { ...playerKey(id), v: FORMAT_VERSION, createdAt, name }),
      ]);
      return { player: { id, name }, token };
    },

    async issueToken(player) {
      const token = newToken();
      const fields = { v: FORMAT_VERSION, createdAt: nextTokenDate(player), player: player.id };
      await tables.put("Players", { ...tokenKey(hashOfToken(token)), ...fields });
      return token;
    },

    async identify(token, { fresh = false } = {}) {
      const hash = hashOfToken(token);
      const cached = byTokenHash.get(hash);
      if (cached && !fresh) return cached;
      byTokenHash.delete(hash);

      const item = await tables.get("Players", tokenKey(hash));
      if (!item) return undefined;
      const [player] = (await store.find([String(item.player)])).values();
      const { at = -1, except } = player?.signedOut ?? {};
      if (!player || (Number(item.createdAt ?? 0) <= at && hash !== except)) return undefined;
      // A banned player is not cached, so that lifting the ban works at once.
      if (!player.banned) byTokenHash.set(hash, player);
      return player;
    },

    async find(ids) {
      const items = await tables.batchGet("Players", [...new Set(ids)].filter(isId).map(playerKey));
      const players = items.map(({ key, ...fields }) => ({ ...fields, id: parseStreamId(String(key)).id }));
      return new Map(players.map((player) => [player.id, player as StoredPlayer]));
    },

    async change(id, change, expectedRevision) {
      if (!isId(id)) return false;
      const update = { set: change, increment: "revision" };
      const before = await tables.update("Players", playerKey(id), update, conditionFor(expectedRevision));
      for (const [hash, player] of Array.from(byTokenHash.entries()))
        if (player.id === id) byTokenHash.delete(hash);
      return before !== false;
    },
  };
  return store;
}
