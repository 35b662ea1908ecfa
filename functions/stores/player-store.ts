import { LRUCache } from "lru-cache";
import type { Credentials } from "../../engine/protocol/players.ts";
import { hashOfToken, isId, newId, newToken } from "../ids.ts";
import { readSubject, subjectOf } from "../subjects.ts";
import { ifAllowed } from "./conditions.ts";
import { getAll } from "./query.ts";
import type { Tables } from "./tables.ts";

const FORMAT_VERSION = 1;
const REMEMBERED_MS = 30_000;

/** A player is a record that changes in place, and no log, because a name must be able to go for good. */
export interface StoredPlayer {
  readonly id: string;
  readonly createdAt: number;
  /** Counts the changes. */
  readonly revision?: number;
  readonly name?: string;
  /** What the player said up to this time is gone. */
  readonly erasedAt?: number;
  readonly banned?: boolean;
  /** The hash of the recovery code. */
  readonly recovery?: string;
  /** Of the tokens that were issued up to `at`, only the one with the hash `except` still holds. */
  readonly signedOut?: { readonly at: number; readonly except: string };
}

/** Whether the player has erased what they said at this time. */
export const hasErased = (player: StoredPlayer | undefined, at: number): boolean =>
  at <= (player?.erasedAt ?? -1);

/** A field that is `undefined` is removed. */
export type PlayerChange = Omit<StoredPlayer, "id" | "createdAt" | "revision">;

export interface PlayerStore {
  /** Makes a guest. A token is returned this once: only its hash is kept. */
  create(name: string): Promise<Credentials>;
  /** A further token, for another device. */
  issueToken(player: string): Promise<string>;
  /** The player whose token this is, as they are now, or else as they were up to 30 seconds ago. */
  identify(token: string, when?: "now"): Promise<StoredPlayer | undefined>;
  /** Those of these players who exist, by id, as they are now. */
  find(ids: readonly string[]): Promise<Map<string, StoredPlayer>>;
  /** Tells whether there is such a player. */
  change(id: string, change: PlayerChange): Promise<boolean>;
}

export function playerStore(tables: Tables, table: string, now: () => number): PlayerStore {
  // Spares each move two reads. Misses are not remembered, so a new guest is known everywhere at once.
  const recent = new LRUCache<string, StoredPlayer>({ max: 5000, ttl: REMEMBERED_MS });

  const put = (key: string, fields: object): Promise<unknown> =>
    tables.put({ TableName: table, Item: { key, v: FORMAT_VERSION, createdAt: now(), ...fields } });

  const store: PlayerStore = {
    async create(name) {
      const id = newId();
      // No transaction is needed: the token is not handed out until both items stand.
      const [token] = await Promise.all([store.issueToken(id), put(subjectOf("player", id), { name })]);
      return { player: { id, name }, token };
    },

    async issueToken(player) {
      const token = newToken();
      await put(subjectOf("token", hashOfToken(token)), { player });
      return token;
    },

    async identify(token, when) {
      const hash = hashOfToken(token);
      const known = recent.get(hash);
      if (known && !when) return known;
      const Key = { key: subjectOf("token", hash) };
      const { Item } = await tables.get({ TableName: table, Key, ConsistentRead: true });
      const player = Item && (await store.find([Item.player])).get(Item.player);
      const { at = -1, except } = player?.signedOut ?? {};
      if (!player || ((Item.createdAt ?? 0) <= at && hash !== except)) return undefined;
      // A ban that is lifted ends at once.
      if (player.banned) recent.delete(hash);
      else recent.set(hash, player);
      return player;
    },

    async find(ids) {
      const keys = [...new Set(ids)].filter(isId).map((id) => ({ key: subjectOf("player", id) }));
      const items = await getAll<StoredPlayer & { key: string }>(tables, table, keys);
      const players = items.map(({ key, ...fields }) => ({ ...fields, id: readSubject(key).id }));
      return new Map(players.map((player) => [player.id, player]));
    },

    async change(id, change) {
      const fields = Object.entries(change);
      const given = fields.filter(([, value]) => value !== undefined);
      const clause = (verb: string, parts: string[]): string => (parts.length > 0 ? `${verb} ${parts}` : "");
      const set = given.map(([field]) => `#${field} = :${field}`);
      const remove = fields.flatMap(([field, value]) => (value === undefined ? [`#${field}`] : []));
      if (!isId(id)) return false;
      const update = tables.update({
        TableName: table,
        Key: { key: subjectOf("player", id) },
        ConditionExpression: "attribute_exists(v)",
        UpdateExpression: `ADD revision :one ${clause("SET", set)} ${clause("REMOVE", remove)}`.trim(),
        ExpressionAttributeNames: Object.fromEntries(fields.map(([field]) => [`#${field}`, field])),
        ExpressionAttributeValues: {
          ":one": 1,
          ...Object.fromEntries(given.map(([field, value]) => [`:${field}`, value])),
        },
      });
      const changed = (await ifAllowed(update)) !== undefined;
      for (const [hash, player] of Array.from(recent.entries())) if (player.id === id) recent.delete(hash);
      return changed;
    },
  };
  return store;
}
