import { msg } from "@lit/localize";
import { belongsTo, statusOf } from "../../../engine/match/state.ts";
import type { GameView } from "../../table/game-view.ts";

/** Says who reads what this screen writes in a game's chat. */
export function chatAudience({ match, social }: GameView): string {
  if (!belongsTo(match, social?.me?.id))
    return msg("Anyone who watches can read this. The players can once the game is over.");
  return statusOf(match) === "over"
    ? msg(
        "Only the players can read this, and moderators if a player reports the game. You can now read the spectators' chat too.",
      )
    : msg("Only the players can read this, and moderators if a player reports the game.");
}
