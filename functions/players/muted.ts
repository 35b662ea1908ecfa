import { refuse } from "../../engine/protocol/errors.ts";
import type { Account } from "../../engine/protocol/players.ts";
import { refused, type Refused } from "../../engine/result.ts";
import type { StoredPlayer } from "../stores/player-store.ts";

/** The player's mute while it lasts. Their record keeps it after it has ended. */
export function currentMute(
  player: StoredPlayer | undefined,
  now: number,
): Pick<Account, "mutedUntil" | "muteReason"> {
  const { mutedUntil = 0, muteReason } = player ?? {};
  return mutedUntil > now ? { mutedUntil, muteReason } : {};
}

/** Refuses whatever a muted player writes for other players to read: a message, a name or a title. */
export function checkMuted(player: StoredPlayer | undefined, now: number): Refused | undefined {
  const { mutedUntil: until, muteReason: reason } = currentMute(player, now);
  if (until === undefined) return undefined;
  const { error } = refuse("muted", `This player is muted until ${new Date(until).toISOString()}.`);
  return refused({ ...error, until, reason });
}
