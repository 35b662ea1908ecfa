import { countsForRatings } from "../../engine/ratings/decider.ts";
import { handleCommand } from "../event-store/handle-command.ts";
import { streamIdOf } from "../event-store/stream-id.ts";
import type { Game } from "../games/game.ts";
import type { Subscriber } from "../subscriptions/subscription.ts";

/** Adds a finished rated game to the ratings stream. Its decider sees to it that no game is added twice. */
export const recordRatedResult: Subscriber<Game> = async ({ id, match }, { services, lastHandled }) => {
  if (!countsForRatings(match) || (lastHandled && countsForRatings(lastHandled.match))) return;
  const streamId = streamIdOf("ratings", match.created.game);
  await handleCommand(
    services.ratings,
    { streamId, command: { type: "record", game: id, match } },
    services.now,
  );
};
