// The offers and notices above the board. Their styles are in offers.css.
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { itemAt } from "../../../engine/lists.ts";
import { deadlineOf } from "../../../engine/match/deadline.ts";
import { isRematchAgreed } from "../../../engine/match/offers.ts";
import type { Match } from "../../../engine/match/state.ts";
import { siteTime } from "../../data/api/site-time.ts";
import type { GameRequest } from "../../data/game-sources/source.ts";
import { describeOffer, isPlaying } from "../../table/game-text.ts";
import type { GameView } from "../../table/game-view.ts";
import "../../table/seat-badge.ts";
import { button } from "../../ui/button.ts";
import { claimNotice } from "./claim-notice.ts";
import { describeInterruption } from "./interruption-text.ts";

type Send = (request: GameRequest) => void;

const notice = (text: string, end?: unknown, classes = ""): TemplateResult =>
  html`<div class="offer ${classes}">
    <p>${text}</p>
    ${end}
  </div>`;

function openOffer(game: GameView, kind: keyof Match["offers"], send: Send): unknown {
  const offer = game.match.offers[kind];
  const { seat } = game;
  if (!offer) return nothing;
  const answer = (type: "accept" | "decline", label: string, classes?: string): TemplateResult =>
    button(label, () => send({ type, offer: kind }), { classes });
  const answers = offer.agreed.some((each) => each === seat)
    ? answer("decline", msg("Withdraw"))
    : [answer("decline", msg("Decline")), answer("accept", msg("Accept"), "primary")];
  const canAnswer = isPlaying(game) || kind === "rematch";
  return notice(describeOffer(game, kind, offer.seat), canAnswer ? answers : nothing);
}

/** Until the next event, so that an offer never just vanishes. */
function declinedOfferNotice({ match, names, seat }: GameView): unknown {
  const { declined } = match;
  if (declined?.seq !== match.seq || declined.seat === seat || declined.offer === "rematch") return nothing;
  const name = itemAt(names, declined.seat);
  const text =
    declined.offer === "draw"
      ? msg(str`${name} says no to a draw.`)
      : msg(str`${name} says no to a takeback.`);
  return notice(text, nothing, "passing");
}

function firstTurn(game: GameView): unknown {
  const deadline = deadlineOf(game.match);
  if (deadline?.kind !== "first-turn") return nothing;
  const [name, isYours] = [itemAt(game.names, deadline.seat), deadline.seat === game.seat];
  const aborted = isYours
    ? msg("Take your first turn, or the game is aborted.")
    : msg(str`The game is aborted unless ${name} takes a first turn.`);
  const forfeited = isYours
    ? msg("Take your first turn, or you forfeit the game.")
    : msg(str`${name} must take a first turn, or forfeit the game.`);
  const timeLeft = (): number => Math.max(0, deadline.at - Math.max(siteTime(), game.match.clockStartsAt));
  const clock = html`<seat-badge aria-live="off" .time=${timeLeft}></seat-badge>`;
  return notice(game.match.created.championship ? forfeited : aborted, clock);
}

/** What waits for an answer. A rematch is shown here only `withRematch`, since the result card shows it too. */
export function offerBar(game: GameView, send: Send, withRematch: boolean): TemplateResult {
  const interruption = describeInterruption(game);
  const showsRematch = withRematch && game.seat !== undefined && !isRematchAgreed(game.match);
  return html`<div class="offers" aria-live="polite">
    ${interruption ? notice(interruption) : nothing}${firstTurn(game)}${claimNotice(game, send)}${openOffer(game, "draw", send)}${openOffer(game, "takeback", send)}
    ${showsRematch ? openOffer(game, "rematch", send) : nothing}${declinedOfferNotice(game)}
  </div>`;
}
