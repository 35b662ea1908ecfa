import { NOT_MODERATOR } from "../../engine/moderation/decide.ts";
import { refuse } from "../../engine/protocol/errors.ts";
import { ok, refused, type Refused, type Result } from "../../engine/result.ts";
import { hashOfToken } from "../ids.ts";
import type { Services } from "../services.ts";
import type { PlayerStore, StoredPlayer } from "../stores/player-store.ts";

export const UNKNOWN_TOKEN = refuse("unauthenticated", "This site does not know that token.");

export function checkBanned({ banned, banReason: reason }: StoredPlayer): Refused | undefined {
  return banned
    ? refused({ ...refuse("banned", "This player is banned from the site.").error, reason })
    : undefined;
}

type Token = string | null | undefined;

/** The player who holds this token, even if they are banned. */
export async function identify(players: PlayerStore, token: Token): Promise<Result<StoredPlayer>> {
  if (!token) return refuse("unauthenticated", "This needs a player's token. POST /api/players gives one.");
  const [player] = (await players.findByTokens([hashOfToken(token)])).values();
  return player ? ok(player) : UNKNOWN_TOKEN;
}

/** The player who holds this token, unless they are banned. */
export async function authenticate(players: PlayerStore, token: Token): Promise<Result<StoredPlayer>> {
  const player = await identify(players, token);
  return (player.ok && checkBanned(player.value)) || player;
}

/** The same where no token is needed. A banned player may still watch, as someone without one. */
export async function authenticateOptional(
  players: PlayerStore,
  token: Token,
): Promise<Result<StoredPlayer | undefined>> {
  const player = token ? await identify(players, token) : ok(undefined);
  return player.ok && player.value?.banned ? ok(undefined) : player;
}

export async function authenticateModerator(
  players: PlayerStore,
  token: Token,
): Promise<Result<StoredPlayer>> {
  const player = await authenticate(players, token);
  return player.ok && !player.value.moderator ? NOT_MODERATOR : player;
}

/** A site with a join code shows its lists only to its members. On any other site the token is ignored. */
export async function authenticateMember(
  { players, joinCodeHash }: Services,
  token: Token,
): Promise<Result<StoredPlayer | undefined>> {
  return joinCodeHash === undefined ? ok(undefined) : authenticate(players, token);
}
