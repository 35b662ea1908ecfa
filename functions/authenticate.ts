import { refuse } from "../engine/protocol/errors.ts";
import { ok, type Result } from "../engine/result.ts";
import type { PlayerStore } from "./stores/player-store.ts";

/** The id of the player who holds this token. */
export async function authenticate(
  players: PlayerStore,
  token: string | null | undefined,
): Promise<Result<string>> {
  if (!token) return refuse("unauthenticated", "This needs a player's token. POST /api/players gives one.");
  const player = await players.identify(token);
  return player === undefined ? refuse("unauthenticated", "This site does not know that token.") : ok(player);
}
