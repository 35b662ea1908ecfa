import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { CloudOff } from "lucide";
import { isSolo } from "../../../engine/match/bot-seats.ts";
import { statusOf } from "../../../engine/match/state.ts";
import { callOffButton, describePending } from "../../components/pending-text.ts";
import type { GameView } from "../../table/game-view.ts";
import { button } from "../../ui/button.ts";
import { fire } from "../../ui/fire.ts";
import { icon } from "../../ui/icon.ts";
import { language } from "../../ui/locale.ts";

const momentOf = (time: number): string =>
  new Date(time).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });

/** As with a study, only in unrated games against bots. */
const canContinueOffline = ({ connection, match, seat, offlineCopy }: GameView): boolean =>
  (connection === "offline" || connection === "outdated") &&
  (offlineCopy?.seat ?? seat) !== undefined &&
  statusOf(match) === "playing" &&
  isSolo(match.created) &&
  !match.created.rated;

/** Says that the site cannot be reached, and what waits to be sent. Fires `continue-offline`. */
export function connectionNotice(game: GameView): TemplateResult | typeof nothing {
  const { connection, offlineCopy, pending = [], pendingMove } = game;
  // The status line says when a move is under way, and the form when a join is.
  const request = pending.findLast(({ type }) => type !== "move" && (connection || type !== "join"));
  if (!connection && !request) return nothing;
  const waiting = request ?? pending.findLast(() => pendingMove !== undefined);
  const state = offlineCopy
    ? msg(str`Offline. Last known position: ${momentOf(offlineCopy.seenAt)}`)
    : msg("Reconnecting…");
  const continueOffline = ({ target }: Event): void => fire(target as Element, "continue-offline");
  return html`<div class="connection toast ${connection}">
    ${icon(CloudOff)}
    <p role="status">
      ${connection && html`<span class="whole">${state}</span>`}
      ${waiting && html`<span class="whole">${describePending(waiting)}</span>`}
    </p>
    ${request ? callOffButton(request) : canContinueOffline(game) ? button(msg("Continue offline"), continueOffline) : nothing}
  </div>`;
}
