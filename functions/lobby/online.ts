// Who is online. A page that shows the lobby follows its topic again every 20 seconds, so nothing more is stored.
import { SECOND } from "../../engine/match/clock.ts";
import type { Player } from "../../engine/protocol/players.ts";
import { publicName } from "../players/names.ts";
import { lobbyTopic } from "../push/lobby.ts";
import type { Services } from "../services.ts";

/** One renewal may be lost. */
const ONLINE_MS = 45 * SECOND;

/** It limits the players that one request reads. */
const MAX_ONLINE = 50;

/** The players who have just asked to be listed. Nobody is listed who is banned, signed out or without a name. */
export async function readOnline({ watchers, players, now }: Services): Promise<Player[]> {
  const tokenOf = new Map<string, string>();
  const latestLast = (await Promise.all([true, false].map((social) => watchers.list(lobbyTopic(social)))))
    .flat()
    .toSorted((a, b) => a.seenAt - b.seenAt);
  for (const { player, tokenHash, showOnline, seenAt } of latestLast) {
    if (!player || !tokenHash || now() - seenAt >= ONLINE_MS) continue;
    // Of a player's sockets, the one that was heard from last decides.
    if (showOnline) tokenOf.set(player, tokenHash);
    else if (showOnline === false) tokenOf.delete(player);
  }
  // By id, so that the same players are listed from one request to the next.
  const listed = [...tokenOf].toSorted(([a], [b]) => (a < b ? -1 : 1)).slice(0, MAX_ONLINE);
  const holders = await players.findByTokens(listed.map(([, tokenHash]) => tokenHash));
  return listed.flatMap(([id, tokenHash]) => {
    const name = publicName(holders.get(tokenHash));
    return name === undefined ? [] : { id, name };
  });
}
