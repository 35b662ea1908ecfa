// The quick-game route returns an id, and the player joins later. A claim keeps their seat meanwhile, so that no
// more players are sent to a game than it has seats. Only other quick-game requests respect a claim.
import { seatOf } from "../../engine/match/state.ts";
import { CONFLICT, retryOnConflict } from "../event-store/retry-on-conflict.ts";
import type { Game } from "../games/game.ts";
import type { Services } from "../services.ts";

const CLAIM_MS = 15_000;

interface Claim {
  readonly player: string;
  readonly at: number;
  /** The game's version then. A later join by the player uses the claim up. */
  readonly version: number;
}

const claimsKey = ({ id }: Game): string => `claims ${id}`;

const recentClaims = (stored: string | undefined, now: number): Claim[] =>
  (JSON.parse(stored ?? "[]") as Claim[]).filter(({ at }) => Math.abs(now - at) < CLAIM_MS);

const isPending = ({ events }: Game, { player, version }: Claim): boolean =>
  !events.slice(version).some((event) => event.type === "joined" && event.player === player);

/** Whether someone has been sent to this game and has not joined it yet. */
export async function hasPendingClaim({ scratch, now }: Services, game: Game): Promise<boolean> {
  return recentClaims(await scratch.get(claimsKey(game)), now()).some((claim) => isPending(game, claim));
}

/** Returns whether a seat is now kept for this player. `maySitWith` is asked about all who have a seat or a claim. */
export function claimSeat(
  { scratch, now }: Services,
  game: Game,
  player: string,
  maySitWith: (holders: readonly string[]) => Promise<boolean>,
): Promise<boolean> {
  const key = claimsKey(game);
  return retryOnConflict<boolean>(key, async () => {
    const [stored, at] = [await scratch.get(key), now()];
    const claims = recentClaims(stored, at);
    const pending = claims.filter((claim) => isPending(game, claim));
    const holders = new Set([...game.match.seats, ...pending].map((holder) => holder.player));
    if (seatOf(game.match, player) !== undefined) return true;
    if (!holders.has(player) && holders.size >= game.match.created.players) return false;
    // This also holds for an earlier claim, since someone from the lobby may have taken a seat meanwhile.
    if (!(await maySitWith([...holders]))) return false;
    if (holders.has(player)) return true;
    // Used claims are kept, because another request may not have seen their joins yet.
    const all = JSON.stringify([...claims, { player, at, version: game.version }]);
    return (await scratch.compareAndSet(key, stored, all, at + CLAIM_MS)) || CONFLICT;
  });
}
