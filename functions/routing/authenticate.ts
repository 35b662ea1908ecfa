import { refuse } from "../../engine/protocol/errors.ts";
import { ok, type Result } from "../../engine/result.ts";
import type { PlayerStore } from "../stores/player-store.ts";

export const UNKNOWN_TOKEN = refuse("unauthenticated", "This site does not know that token.");
export const BANNED = refuse("banned", "The site's host has banned this player.");

/** The id of the player who holds this token. */
export async function authenticate(
  players: PlayerStore,
  token: string | null | undefined,
  options?: { readonly fresh?: boolean },
): Promise<Result<string>> {
  if (!token) return refuse("unauthenticated", "This needs a player's token. POST /api/players gives one.");
  const player = await players.identify(token, options);
  if (!player) return UNKNOWN_TOKEN;
  return player.banned ? BANNED : ok(player.id);
}

/** The same where no token is needed. A banned player may still watch, as someone without one. */
export async function authenticateOptional(
  players: PlayerStore,
  token: string | null | undefined,
): Promise<Result<string | undefined>> {
  const player = token ? await authenticate(players, token) : ok(undefined);
  return player === BANNED ? ok(undefined) : player;
}
