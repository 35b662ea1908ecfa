import type { ReactiveController } from "lit";
import { siteTime } from "../../data/api/site-time.ts";
import type { SocialState } from "../../data/game-sources/source.ts";
import { isMuted } from "../../data/storage/muted.ts";
import { announce } from "../../ui/announce.ts";

/** Tells a screen reader of new messages while the chat is closed. An open one is a live region itself. */
export function chatAnnouncer(
  social: () => SocialState | undefined,
  isOpen: () => boolean,
): ReactiveController {
  const [since, known] = [siteTime(), new Set<string>()];
  return {
    hostUpdated() {
      const { messages = [], me } = social() ?? {};
      for (const { id, at, player, name, text } of messages.filter((message) => !known.has(message.id))) {
        known.add(id);
        if (at >= since && player !== me?.id && !isMuted(player) && !isOpen()) announce(`${name}: ${text}`);
      }
    },
  };
}
