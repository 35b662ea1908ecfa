// The buttons that a game against the computer adds to the table. Their styles are in table-side.css.
import { msg } from "@lit/localize";
import { html, type TemplateResult } from "lit";
import { Lightbulb } from "lucide";
import { isSolo } from "../../../engine/match/bot-seats.ts";
import { positionOf, statusOf } from "../../../engine/match/state.ts";
import type { GameView } from "../../table/game-view.ts";
import { button } from "../../ui/button.ts";
import { icon } from "../../ui/icon.ts";
import type { Hints } from "./hints.ts";
import type { ResultActions } from "./result-card.ts";

export const hintButton = (
  { match, seat, pendingMove }: GameView,
  hints: Hints,
  ask: () => void,
): TemplateResult =>
  html`<button
    class="hint button quiet"
    aria-busy=${hints.isThinkingAbout(match)}
    ?disabled=${positionOf(match)?.toMove !== seat || pendingMove !== undefined}
    @click=${ask}
  >
    ${icon(Lightbulb)}<span>${msg("Hint")}</span>
  </button>`;

/** For someone who is out of a game that only bots play on in. */
export function newGameButton(
  { match, seat, onDevice }: GameView,
  actions: ResultActions,
): TemplateResult | undefined {
  const level = match.created.bots?.find(Boolean);
  if (!level || seat === undefined || !isSolo(match.created) || statusOf(match) === "over") return undefined;
  const start = onDevice ? actions.playAgain : (): void => actions.playLevel(level);
  return button(msg("New game"), start, { classes: "primary", disabled: actions.busy });
}
