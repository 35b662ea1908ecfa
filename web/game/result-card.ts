import { msg } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { Play, RotateCcw } from "lucide";
import { itemAt } from "../../engine/lists.ts";
import { hasResigned } from "../../engine/match/state.ts";
import { dayOf } from "../shell/dates.ts";
import { icon } from "../shell/icon.ts";
import type { GameView } from "../sources/source.ts";
import { outcome, reasonForEnd } from "./words.ts";

export interface ResultActions {
  readonly replay: () => void;
  /** For those who played. */
  readonly playAgain: (() => void) | undefined;
  readonly busy: boolean;
}

/** Who won a finished game, when and why. Its styles are in result-card.css. */
export function resultCard(game: GameView, { replay, playAgain, busy }: ResultActions): TemplateResult {
  const { kit, match, names } = game;
  const { position, event } = itemAt(match.steps, -1);
  const scores = kit.rules.scores(position);
  const row = (seat: number): TemplateResult =>
    html`<li>
      ${kit.emblem(itemAt(match.seats, seat).colour)}<span class="clipped"><bdi>${names[seat]}</bdi></span>
      <span class="how soft"
        >${hasResigned(match, seat) ? msg("Resigned") : kit.explainScore(position, seat)}</span
      >
      <b class="points">${scores[seat]}</b>
    </li>`;
  return html`<section class="result stack" aria-label=${msg("Result")}>
    <div>
      <h2>${outcome(game, position)}</h2>
      <p class="soft">${reasonForEnd(game)}</p>
      <p class="soft">${dayOf(event.at)}</p>
    </div>
    <ol>
      ${kit.rules.places(position).flat().map(row)}
    </ol>
    <footer>
      ${
        playAgain
          ? html`<button class="button primary" ?disabled=${busy} @click=${playAgain}>
              ${icon(RotateCcw)}${msg("Play again")}
            </button>`
          : nothing
      }
      <button class="button ${playAgain ? "" : "primary"}" @click=${replay}>
        ${icon(Play)}${playAgain ? msg("Replay") : msg("Play from the start")}
      </button>
    </footer>
  </section>`;
}
