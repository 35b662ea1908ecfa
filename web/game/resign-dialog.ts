import { msg, str } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import { itemAt } from "../../engine/lists.ts";
import { hasResigned } from "../../engine/match/state.ts";
import type { GameView } from "../sources/source.ts";

/** Asks before resigning. Its owner opens it. */
export function resignDialog(
  { match, names, seat = 0, onDevice }: GameView,
  resign: () => void,
): TemplateResult {
  const othersPlayOn = match.seats.filter((taken) => !hasResigned(match, taken.seat)).length > 2;
  return html`<dialog class="card" aria-labelledby="resign-question">
    <form class="stack" method="dialog">
      <h2 id="resign-question">
        ${onDevice ? msg(str`Resign for ${itemAt(names, seat)}?`) : msg("Resign this game?")}
      </h2>
      <p>
        ${
          othersPlayOn
            ? msg("Whoever resigns is ranked below those who stay, and they play on.")
            : msg("The game ends, and the other player wins.")
        }
      </p>
      <footer>
        <button class="button quiet">${msg("Keep playing")}</button>
        <button class="button primary" @click=${resign}>${msg("Resign")}</button>
      </footer>
    </form>
  </dialog>`;
}
