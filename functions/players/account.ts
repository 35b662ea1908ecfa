import type { Account } from "../../engine/protocol/players.ts";
import { ok, type Result } from "../../engine/result.ts";
import { CONFLICT, retryOnConflict } from "../event-store/retry-on-conflict.ts";
import { hashOfToken } from "../ids.ts";
import { authenticate } from "../routing/authenticate.ts";
import type { PlayerChange, PlayerStore, StoredPlayer } from "../stores/player-store.ts";
import { nameLookup } from "./names.ts";

export async function readAccount(players: PlayerStore, id: string): Promise<Account> {
  const found = await players.find([id]);
  return { player: nameLookup(found)(id), hasRecoveryLink: found.get(id)?.recovery !== undefined };
}

/**
 * Changes the account of this token's player, on condition that it has not changed since the token was checked.
 * Otherwise a device that is just being signed out could make a new recovery code, and take the account back.
 */
export function changeOwnAccount(
  players: PlayerStore,
  token: string,
  changeOf: (player: StoredPlayer) => PlayerChange,
): Promise<Result<Account>> {
  return retryOnConflict<Result<Account>>("an account", async () => {
    const found = await authenticate(players, token);
    if (!found.ok) return found;
    const player = found.value;
    const isChanged = await players.change(player.id, changeOf(player), player.revision ?? 0);
    return isChanged ? ok(await readAccount(players, player.id)) : CONFLICT;
  });
}

/** Revokes every token but this one. The recovery code goes too, since whoever has it could come straight back. */
export const signOutOthers = (player: StoredPlayer, token: string, now: number): PlayerChange => ({
  signOuts: (player.signOuts ?? 0) + 1,
  signedOut: { at: now, except: hashOfToken(token) },
  recovery: undefined,
});

/** Deletes the name. The chat is hidden from now on, and a reactor deletes it. */
export const erase = (player: StoredPlayer, now: number): PlayerChange => ({
  name: undefined,
  erasures: (player.erasures ?? 0) + 1,
  erasedAt: now,
});
