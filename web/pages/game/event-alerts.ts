import { msg } from "@lit/localize";
import { statusOf } from "../../../engine/match/state.ts";
import { notify } from "../../components/notifications.ts";
import { playSound, type Sound } from "../../components/sounds.ts";
import { describeChangesSince } from "../../table/announcements.ts";
import { isYourTurn } from "../../table/game-text.ts";
import type { GameView } from "../../table/game-view.ts";
import { announce } from "../../ui/announce.ts";
import { listOf } from "../../ui/locale.ts";

function soundOf(game: GameView, before: GameView): Sound {
  const status = statusOf(game.match);
  if (status !== statusOf(before.match)) return status === "over" ? "end" : "start";
  return isYourTurn(game) && !isYourTurn(before) ? "yourTurn" : "move";
}

/** Makes new events heard: by a sound, by a screen reader, and by a notification. */
export function alertOfEvents(game: GameView, before: GameView): void {
  const { match, seat } = game;
  // An offer changes nothing on the board, and its own bar announces it.
  if (match.steps.length > 0 && match.positionSeq === before.match.positionSeq) {
    const isAsked = Object.values(match.offers).some(
      (offer) => offer && offer.seq > before.match.seq && offer.seat !== seat,
    );
    return isAsked && seat !== undefined ? playSound("yourTurn") : undefined;
  }
  announce(describeChangesSince(game, before));
  playSound(soundOf(game, before));
  if (isYourTurn(game) && !isYourTurn(before)) {
    notify(msg("Your turn"), `${game.kit.title()} · ${listOf(game.names)}`, location.pathname);
  }
}
