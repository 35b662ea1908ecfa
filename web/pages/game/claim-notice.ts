// Tells a waiting player that their opponent has left, and lets them claim the game. Its styles are in offers.css.
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { itemAt } from "../../../engine/lists.ts";
import { canBeCalledOff } from "../../../engine/match/claims.ts";
import { deadlineOf } from "../../../engine/match/deadline.ts";
import { siteTime } from "../../data/api/site-time.ts";
import type { GameRequest } from "../../data/game-sources/source.ts";
import type { GameView } from "../../table/game-view.ts";
import "../../table/seat-badge.ts";
import { button } from "../../ui/button.ts";

/** With three or more players, a claim may only take the absent one out. */
function wouldEndGame({ match: { rules, steps } }: GameView, seat: number): boolean {
  return rules.leave(itemAt(steps, -1).position, seat).toMove === null;
}

export function claimNotice(
  game: GameView,
  send: (request: GameRequest) => void,
): TemplateResult | typeof nothing {
  const { match, names, absence } = game;
  if (!absence) return nothing;
  const { seat, claimableAt, canClaim } = absence;
  const name = itemAt(names, seat);
  const endsGame = wouldEndGame(game, seat);
  if ((deadlineOf(match)?.at ?? Infinity) <= claimableAt)
    return html`<div class="offer"><p>${msg(str`${name} has left. Their clock is running.`)}</p></div>`;
  if (!canClaim) {
    const timeLeft = (): number => Math.max(0, claimableAt - siteTime());
    return html`<div class="offer">
      <p>
        ${endsGame ? msg(str`${name} has left. You can claim the game after five minutes.`) : msg(str`${name} has left. You can play on without them after five minutes.`)}
      </p>
      <seat-badge aria-live="off" .time=${timeLeft}></seat-badge>
    </div>`;
  }
  const [win, callOff] = (["win", "call-off"] as const).map(
    (outcome) => () => send({ type: "claim", outcome }),
  );
  return html`<div class="offer claim">
    <p>${msg(str`${name} has been gone for five minutes.`)}</p>
    ${canBeCalledOff(match) ? button(msg("Call off the game"), callOff) : nothing}
    ${button(endsGame ? msg("Claim the game") : msg("Play on without them"), win, { classes: "primary" })}
  </div>`;
}
