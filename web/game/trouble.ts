import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { CloudOff, TriangleAlert } from "lucide";
import { isSolo } from "../../engine/match/bot-seats.ts";
import { statusOf } from "../../engine/match/state.ts";
import { fire } from "../shell/fire.ts";
import { icon } from "../shell/icon.ts";
import { language } from "../shell/locale.ts";
import type { BareView } from "../sources/source.ts";

/** The event by which a player takes their game against the computer on to this device. */
export const GO_ON_HERE = "go-on-here";

const momentOf = (time: number): string =>
  new Date(time).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });

function wordsFor({ trouble: kind, pendingMove, copy }: BareView): string {
  if (kind === "unsaved") return msg("This browser cannot save. Keep this tab open until the game ends.");
  if (copy) return msg(str`Offline. Last known position: ${momentOf(copy.seenAt)}`);
  return pendingMove ? msg("Reconnecting… Your move will be sent.") : msg("Reconnecting…");
}

/** As with a study, only where no other person and no rating could be the worse for it. */
const canGoOnHere = ({ trouble: kind, match, seat, copy }: BareView): boolean =>
  (kind === "cut-off" || kind === "outdated") &&
  (copy?.seat ?? seat) !== undefined &&
  statusOf(match) === "playing" &&
  isSolo(match.created) &&
  !match.created.rated;

/** What stands between this screen and its game just now. Its styles are in trouble.css. */
export function trouble(game: BareView): TemplateResult | typeof nothing {
  if (!game.trouble) return nothing;
  const goOn = html`<button
    class="button"
    @click=${({ target }: Event) => fire(target as Element, GO_ON_HERE)}
  >
    ${msg("Continue offline")}
  </button>`;
  return html`<div class="trouble toast ${game.trouble}">
    <p role="status">${icon(game.trouble === "unsaved" ? TriangleAlert : CloudOff)}${wordsFor(game)}</p>
    ${canGoOnHere(game) ? goOn : nothing}
  </div>`;
}
