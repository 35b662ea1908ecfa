// What the page of a game says while it waits for both players to be ready.
import { msg, str } from "@lit/localize";
import { itemAt } from "../../engine/lists.ts";
import { isInReadyCheck, READY_MS } from "../../engine/match/ready-check.ts";
import { occupantOf } from "../../engine/match/state.ts";
import { siteTime } from "../data/api/site-time.ts";
import type { GameView } from "./game-view.ts";

/** The seat that is kept for the player of this screen, while a ready check is on. */
export function seatInReadyCheck({ match, social }: GameView): number | undefined {
  const seat = match.created.reserved?.indexOf(social?.me?.id ?? "") ?? -1;
  return isInReadyCheck(match) && seat >= 0 ? seat : undefined;
}

/** A seat stays taken in the log for a while after its player has gone. */
function isReady({ match, social }: GameView, seat: number): boolean {
  const joined = occupantOf(match, seat);
  if (!joined) return false;
  return siteTime() - joined.at < READY_MS || social?.present?.seats.includes(seat) !== false;
}

export const isOnlyOpponentReady = (game: GameView, own: number): boolean =>
  game.seat === undefined && isReady(game, 1 - own);

export function readyHeading(game: GameView, own: number): string {
  const name = itemAt(game.names, 1 - own);
  if (game.seat !== undefined) return msg(str`Waiting for ${name}`);
  return isOnlyOpponentReady(game, own) ? msg(str`${name} is ready`) : msg("Ready to play?");
}

/** Why the player must say again that they are ready, if they must. */
export function describeLapse({ events }: GameView, own: number): string | undefined {
  const last = events.findLast(
    (event) => (event.type === "joined" || event.type === "left") && event.seat === own,
  );
  if (last?.type !== "left" || !last.lapsed) return undefined;
  return last.lapsed === "absent"
    ? msg("You were away, so you are no longer ready. Press “I am ready” again.")
    : msg(
        "Another game of yours started, so you are no longer ready for this one. Press “I am ready” again.",
      );
}

export function describeReadyCheck(game: GameView, own: number): string {
  const name = itemAt(game.names, 1 - own);
  if (game.seat !== undefined)
    return msg(
      "You are ready. Stay on this page: if you leave it, or do not touch it for five minutes, you will be asked again.",
    );
  if (isOnlyOpponentReady(game, own))
    return msg(
      "The game starts as soon as you are ready too. You then have five minutes for your first turn.",
    );
  return occupantOf(game.match, 1 - own)
    ? msg(str`${name} was ready earlier, but is not here now.`)
    : msg(str`${name} is not ready yet. You can agree on a time on the pairing's page.`);
}
