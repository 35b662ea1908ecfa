// What the events of the moderation log change outside it. Each effect can be repeated, at any later time.
import type { ModerationEvent } from "../../engine/moderation/events.ts";
import { changesRecord, pendingChange } from "../../engine/moderation/player-status.ts";
import { eventsOn, type ModerationState } from "../../engine/moderation/state.ts";
import { LOBBY_CHAT } from "../../engine/protocol/chat.ts";
import { submitChampionshipSiteCommand } from "../championships/fixture-games.ts";
import { removeMessage } from "../chat/remove.ts";
import { CONFLICT, retryOnConflict } from "../event-store/retry-on-conflict.ts";
import { loadPlayer } from "../players/player.ts";
import { voidRatedGames } from "../ratings/void.ts";
import type { Services } from "../services.ts";

/** The players whose records these events change. */
export const playersChangedBy = (events: readonly ModerationEvent[]): string[] => [
  ...new Set(events.filter(changesRecord).map(({ player }) => player)),
];

/** `log` must hold these events. */
export async function applyEvents(
  services: Services,
  log: ModerationState,
  events: readonly ModerationEvent[],
): Promise<void> {
  for (const player of playersChangedBy(events)) await updateRecord(services, log, player);
  for (const event of events) {
    if (event.type === "message-removed")
      await removeMessage(services, event.game ?? LOBBY_CHAT, event.message);
    if (event.type === "report-closed") await services.reports.delete(event.report);
    if (event.type === "ratings-voided") await voidRatedGames(services, event);
    if ("championship" in event) {
      const isHidden = event.type === "championship-hidden";
      const command = { type: "set-hidden", isHidden, moderatedAt: event.at } as const;
      await submitChampionshipSiteCommand(services, event.championship, command);
    }
  }
}

function updateRecord(services: Services, log: ModerationState, id: string): Promise<void> {
  return retryOnConflict("an account", async () => {
    const player = await loadPlayer(services, id);
    const change = player && pendingChange(player, eventsOn(log, id));
    return !change || (await services.players.change(id, change, player.version)) ? undefined : CONFLICT;
  });
}
