// Events and views hold player ids. Names are looked up when something is served, so a change shows everywhere at once.
import { ANONYMOUS, type Player } from "../../engine/protocol/players.ts";
import type { PlayerStore, StoredPlayer } from "../stores/player-store.ts";

/** The name that others may see, unless it has been erased or its player is banned. */
export const publicName = (player: StoredPlayer | undefined): string | undefined =>
  player?.banned ? undefined : player?.name;

export const namedPlayer = (player: StoredPlayer): Player => ({
  id: player.id,
  name: publicName(player) ?? ANONYMOUS,
});

/** Gives an id together with the name to show for it. */
export type NameLookup = (id: string) => Player;

export const nameLookup =
  (found: ReadonlyMap<string, StoredPlayer>): NameLookup =>
  (id) => ({ id, name: publicName(found.get(id)) ?? ANONYMOUS });

export const loadNames = async (players: PlayerStore, ids: readonly string[]): Promise<NameLookup> =>
  nameLookup(await players.find(ids));
