import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { itemAt } from "../../../engine/lists.ts";
import { levelAt } from "../../../engine/match/bot-seats.ts";
import { departureOf, statusOf } from "../../../engine/match/state.ts";
import {
  isPlaying,
  isYourTurn,
  describeDeparture,
  describeLastChange,
  describeTurn,
} from "../../table/game-text.ts";
import type { GameView } from "../../table/game-view.ts";
import type { Replay } from "../../table/replay/replay.ts";
import { button } from "../../ui/button.ts";
import { listOf } from "../../ui/locale.ts";

function statusText(game: GameView, replay: Replay): readonly [heading: string, task: string] {
  const { position } = replay;
  const { toMove } = position;
  if (toMove === null) return [msg("Game over"), listOf(game.names)];
  if (!replay.isPresent) {
    const heading = replay.at === 0 ? msg("The start") : msg(str`After move ${replay.at}`);
    return [heading, `${itemAt(game.names, toMove)} · ${game.kit.task(position, false)}`];
  }
  if (game.seat !== undefined && !isPlaying(game)) {
    const type = departureOf(game.match, game.seat);
    const out = type ? describeDeparture(game, { type, seat: game.seat }) : msg("You are out of the game.");
    return [describeTurn(game, toMove), `${out} ${msg("You are watching.")}`];
  }
  if (levelAt(game.match.created, toMove) && !game.isRevealing) {
    return [describeTurn(game, toMove), [describeLastChange(game) ?? [], msg("Thinking…")].flat().join(" ")];
  }
  const task =
    game.pendingMove && !game.isRevealing
      ? msg("Sending your move…")
      : game.kit.task(position, toMove === game.seat);
  const news = describeLastChange(game);
  return [describeTurn(game, toMove), news ? `${news} ${task}` : task];
}

/** The line above the board: whose turn it is and what they must do. */
export function statusLine(game: GameView, replay: Replay, backToPresent: () => void): TemplateResult {
  const [heading, task] = statusText(game, replay);
  const { toMove } = replay.position;
  const isLookingBack = !replay.isPresent && statusOf(game.match) === "playing";
  return html`<div class="status">
    ${toMove === null ? nothing : game.kit.emblem(itemAt(game.match.seats, toMove).colour)}
    <div>
      <h1 class="clipped">${heading}</h1>
      <p class="task clipped">${task}</p>
    </div>
    ${
      isLookingBack
        ? button(isYourTurn(game) ? msg("Back to your turn") : msg("Back to the game"), backToPresent, {
            classes: "primary",
          })
        : nothing
    }
  </div>`;
}
