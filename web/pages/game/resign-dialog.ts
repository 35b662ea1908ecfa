import { msg, str } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import { itemAt } from "../../../engine/lists.ts";
import type { Match } from "../../../engine/match/state.ts";
import type { GameView } from "../../table/game-view.ts";
import { submitButton } from "../../ui/button.ts";

function consequence({ rules, steps, seats }: Match, seat: number): string {
  if (seats.length === 2) return msg("The game ends, and the other player wins.");
  return rules.leave(itemAt(steps, -1).position, seat).toMove === null
    ? msg("Whoever resigns is ranked below those who stay, and the game ends.")
    : msg("Whoever resigns is ranked below those who stay, and they play on.");
}

/** Asks before resigning. Its owner opens it. */
export function resignDialog(
  { match, names, seat = 0, isShared }: GameView,
  resign: () => void,
): TemplateResult {
  return html`<dialog class="card" aria-labelledby="resign-question">
    <form class="stack" method="dialog">
      <h2 id="resign-question">
        ${isShared ? msg(str`Resign for ${itemAt(names, seat)}?`) : msg("Resign this game?")}
      </h2>
      <p>${consequence(match, seat)}</p>
      <footer>
        ${submitButton(msg("Keep playing"), { classes: "quiet" })}
        ${submitButton(msg("Resign"), { classes: "primary", press: resign })}
      </footer>
    </form>
  </dialog>`;
}
