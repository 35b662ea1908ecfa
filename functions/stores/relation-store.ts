// Whom each player follows and blocks. The lists are an item of their own in the Players table, so that backups have
// them and the player's record, which every move reads, stays small.
import { isDeepStrictEqual } from "node:util";
import { ok, type Result } from "../../engine/result.ts";
import { CONFLICT, retryOnConflict } from "../event-store/retry-on-conflict.ts";
import { parseStreamId, streamIdOf } from "../event-store/stream-id.ts";
import { isId } from "../ids.ts";
import type { Tables } from "../ports/tables.ts";
import type { StoredPlayer } from "./player-store.ts";

const FORMAT_VERSION = 1;

export interface Relations {
  /**
   * Ending a follow leaves `null` in its slot, which a later follow takes. Each slot has one row in the views, so a
   * follow that has ended leaves no trace there.
   */
  readonly following: readonly (string | null)[];
  /** Oldest first. */
  readonly blocking: readonly string[];
  /** The player's count of erasures at their last follow. A higher count ends all their follows. */
  readonly erasures: number;
}

export interface StoredRelations extends Relations {
  readonly player: string;
  /** The number of changes so far. */
  readonly revision: number;
}

export interface RelationStore {
  /** By player. Those who have never followed or blocked anyone are left out. */
  find(players: readonly string[]): Promise<Map<string, StoredRelations>>;
  /** A player's lists, which may be empty. */
  of(player: string): Promise<StoredRelations>;
  /** Stores what `change` makes of a player's lists, unless it refuses. It may be called more than once. */
  change(player: string, change: (current: Relations) => Result<Relations>): Promise<Result<unknown>>;
}

/** The lists without the follows that the player has erased. Blocks stay, since they protect the player. */
export const withoutErased = (relations: Relations, { erasures = 0 }: StoredPlayer): Relations =>
  relations.erasures < erasures
    ? { ...relations, following: relations.following.map(() => null), erasures }
    : relations;

/** The ids of the players whom a player follows, and of those whom they block. */
export async function readRelationLists(
  store: RelationStore,
  player: StoredPlayer,
): Promise<{ readonly following: readonly string[]; readonly blocking: readonly string[] }> {
  const { following, blocking } = withoutErased(await store.of(player.id), player);
  return { following: following.filter((id) => id !== null), blocking };
}

const keyOf = (player: string): { key: string } => ({ key: streamIdOf("relations", player) });

export function relationStore(tables: Tables): RelationStore {
  const store: RelationStore = {
    async find(players) {
      const items = await tables.batchGet("Players", [...new Set(players)].filter(isId).map(keyOf));
      const found = items.map(({ key, ...fields }) => ({ ...fields, player: parseStreamId(String(key)).id }));
      return new Map(found.map((relations) => [relations.player, relations as StoredRelations]));
    },

    async of(player) {
      const found = (await store.find([player])).get(player);
      return found ?? { player, revision: 0, following: [], blocking: [], erasures: 0 };
    },

    // An item stays when its lists are empty, so that restoring an older backup does not bring an entry back.
    change: (player, change) =>
      retryOnConflict<Result<unknown>>("follows and blocks", async () => {
        const current = await store.of(player);
        const changed = change(current);
        if (!changed.ok) return changed;
        const { following, blocking, erasures } = changed.value;
        if (isDeepStrictEqual([following, blocking], [current.following, current.blocking])) return changed;
        const { revision } = current;
        const item = { v: FORMAT_VERSION, revision: revision + 1, following, blocking, erasures };
        const isStored = await tables.put("Players", { ...keyOf(player), ...item }, [
          { attribute: "revision", is: "missing" },
          { attribute: "revision", is: "equal", value: revision },
        ]);
        return isStored ? ok(undefined) : CONFLICT;
      }),
  };
  return store;
}
