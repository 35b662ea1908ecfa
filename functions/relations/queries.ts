// Who blocks whom. Each query is one read of the Players table, and none if it is about nobody.
import { refuse } from "../../engine/protocol/errors.ts";
import type { Refused } from "../../engine/result.ts";
import type { Services } from "../services.ts";
import type { Relations } from "../stores/relation-store.ts";

type Reader = Pick<Services, "relations">;

/** The lists of some players, by player. */
export type FoundRelations = ReadonlyMap<string, Relations>;

export const blocks = (found: FoundRelations, blocker: string, player: string): boolean =>
  found.get(blocker)?.blocking.includes(player) === true;

/** The players whom this player blocks. A visitor blocks nobody. */
export async function playersBlockedBy(
  { relations }: Reader,
  player: string | undefined,
): Promise<Set<string>> {
  return new Set(player === undefined ? [] : (await relations.of(player)).blocking);
}

/** Those `among` some players who block this player. */
export async function blockersOf(
  { relations }: Reader,
  player: string,
  among: readonly string[],
): Promise<Set<string>> {
  const found = await relations.find(among.filter((other) => other !== player));
  return new Set([...found.keys()].filter((other) => blocks(found, other, player)));
}

export const YOU_BLOCK = refuse(
  "you-block",
  "You have blocked a player who is involved. Unblock them first.",
);

// These two do not say that there is a block, nor whose it is.
const PLAYER_UNAVAILABLE = refuse("player-unavailable", "Sorry, this player is not available to you.");
export const SEAT_UNAVAILABLE = refuse("seat-unavailable", "Sorry, this game is not available to you.");

/** Refuses a player who blocks one of the others, or with `unavailable` one who is blocked by any of them. */
export async function checkBlocks(
  { relations }: Reader,
  player: string,
  others: readonly string[],
  unavailable: Refused = PLAYER_UNAVAILABLE,
): Promise<Refused | undefined> {
  if (others.every((other) => other === player)) return undefined;
  const found = await relations.find([player, ...others]);
  if (others.some((other) => blocks(found, player, other))) return YOU_BLOCK;
  return others.some((other) => blocks(found, other, player)) ? unavailable : undefined;
}
