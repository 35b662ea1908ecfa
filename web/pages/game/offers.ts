// Making and answering offers while a game is played. Their styles are in offers.css.
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { Handshake, Undo2, X, type IconNode } from "lucide";
import { itemAt } from "../../../engine/lists.ts";
import { deadlineOf } from "../../../engine/match/deadline.ts";
import { seqBeforeLastTurn } from "../../../engine/match/offers.ts";
import { awaitsFirstTurn } from "../../../engine/match/seating.ts";
import { siteTime } from "../../data/api/site-time.ts";
import type { GameRequest } from "../../data/game-sources/source.ts";
import { describeOffer, isPlaying } from "../../table/game-text.ts";
import type { GameView } from "../../table/game-view.ts";
import "../../table/seat-badge.ts";
import { icon } from "../../ui/icon.ts";
import { interruptionNotice } from "./interruption-notice.ts";

export type Ask = (request: GameRequest) => void;

/** For a player who is in the game. */
export function offerMenu({ match, seat = 0 }: GameView, ask: Ask): TemplateResult {
  const { created, offers } = match;
  const item = (sign: IconNode, label: string, request: GameRequest, isOpen: boolean): TemplateResult =>
    html`<button
      class="button quiet"
      popovertarget="offer-menu"
      popovertargetaction="hide"
      ?disabled=${!isOpen}
      @click=${() => ask(request)}
    >
      ${icon(sign)}${label}
    </button>`;
  const canTakeBack = !offers.takeback && seqBeforeLastTurn(match, seat) !== undefined;
  const canAbort = awaitsFirstTurn(match) && !created.championship;
  const label = canAbort ? msg("Abort or draw") : created.rated ? msg("Draw") : msg("Draw or undo");
  return html`<button class="minor button quiet" popovertarget="offer-menu">
      ${icon(Handshake)}<span>${label}</span>
    </button>
    <div id="offer-menu" class="card" popover>
      ${canAbort ? item(X, msg("Abort the game"), { type: "abort" }, true) : nothing}
      ${item(Handshake, msg("Offer a draw"), { type: "offer", offer: "draw" }, !offers.draw)}
      ${created.rated ? nothing : item(Undo2, msg("Ask to take back your turn"), { type: "offer", offer: "takeback" }, canTakeBack)}
    </div>`;
}

function openOffer(game: GameView, kind: "draw" | "takeback", ask: Ask): TemplateResult | typeof nothing {
  const offer = game.match.offers[kind];
  if (!offer) return nothing;
  const button = (type: "accept" | "decline", label: string, look = ""): TemplateResult =>
    html`<button class="button ${look}" @click=${() => ask({ type, offer: kind })}>${label}</button>`;
  const answers = offer.agreed.some((seat) => seat === game.seat)
    ? button("decline", msg("Withdraw"))
    : html`${button("decline", msg("Decline"))}${button("accept", msg("Accept"), "primary")}`;
  return html`<div class="offer">
    <p>${describeOffer(game, kind, offer.seat)}</p>
    ${isPlaying(game) ? answers : nothing}
  </div>`;
}

/** Until the next event, so that an offer never just vanishes. */
function lastRefusal({ match, names, seat }: GameView): TemplateResult | typeof nothing {
  const { declined } = match;
  if (declined?.seq !== match.seq || declined.seat === seat || declined.offer === "rematch") return nothing;
  const name = itemAt(names, declined.seat);
  return html`<div class="offer passing">
    <p>
      ${declined.offer === "draw" ? msg(str`${name} says no to a draw.`) : msg(str`${name} says no to a takeback.`)}
    </p>
  </div>`;
}

function firstTurn(game: GameView): TemplateResult | typeof nothing {
  const deadline = deadlineOf(game.match);
  if (deadline?.kind !== "first-turn") return nothing;
  const [name, isYours] = [itemAt(game.names, deadline.seat), deadline.seat === game.seat];
  const aborted = isYours
    ? msg("Take your first turn, or the game is aborted.")
    : msg(str`The game is aborted unless ${name} takes a first turn.`);
  const forfeited = isYours
    ? msg("Take your first turn, or you forfeit the game.")
    : msg(str`${name} must take a first turn, or forfeit the game.`);
  const words = game.match.created.championship ? forfeited : aborted;
  return html`<div class="offer">
    <p>${words}</p>
    <seat-badge
      aria-live="off"
      .time=${() => Math.max(0, deadline.at - Math.max(siteTime(), game.match.clockStartsAt))}
    ></seat-badge>
  </div>`;
}

/** What waits for an answer. */
export const offerBar = (game: GameView, ask: Ask): TemplateResult =>
  html`<div class="offers" aria-live="polite">
    ${interruptionNotice(game)}${firstTurn(game)}${openOffer(game, "draw", ask)}${openOffer(game, "takeback", ask)}${lastRefusal(game)}
  </div>`;
