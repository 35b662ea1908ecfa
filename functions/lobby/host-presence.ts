import { hostOf } from "../../engine/match/state.ts";
import { isLive } from "../../engine/match/terms.ts";
import { cardOf, isInLobby, lobbyLifetimeMs } from "../games/cards.ts";
import type { Game } from "../games/game.ts";
import { cardMessage } from "./served-cards.ts";
import { broadcastLobbyCard } from "../push/lobby.ts";
import type { Services } from "../services.ts";
import { entryKey, LISTS } from "../stores/lists.ts";
import { offerRank, untilOf } from "./offers.ts";

/**
 * A live game stays in the lobby until its host leaves its page, or has not pinged for a minute.
 * If `player` is that host, this renews or ends its entry. That time comes from no event, so a rebuild loses it.
 */
export async function updateLobbyEntry(
  services: Services,
  game: Game,
  { player, isPresent }: { readonly player: string | undefined; readonly isPresent: boolean },
): Promise<void> {
  const { id, match } = game;
  if (!isInLobby(match) || !isLive(match.created) || player !== hostOf(match)) return;
  const now = services.now();
  const offeredUntil = isPresent ? now + lobbyLifetimeMs(match) : 0;
  const oldRank = await services.views.rerank(entryKey(id, LISTS.lobby), offerRank(game, offeredUntil));
  if (oldRank === undefined) return;
  const wasShown = untilOf(oldRank) > now;
  if (wasShown === isPresent) return;
  await broadcastLobbyCard(services, () => cardMessage(services, { ...cardOf(game), offeredUntil }));
}
