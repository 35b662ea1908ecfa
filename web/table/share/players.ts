import { html, type TemplateResult } from "lit";
import { itemAt } from "../../../engine/lists.ts";
import type { GameRecord } from "../../../engine/record/record.ts";
import type { Position } from "../../../engine/rules.ts";
import type { GameDisplay } from "../../games/kit.ts";

/** The players beside a still board, with their scores and what they hold. Their styles are in players.css. */
export function players(look: GameDisplay, seats: GameRecord["seats"], position: Position): TemplateResult {
  const scores = look.rules.scores(position);
  return html`<ol class="players">
    ${seats.map(
      ({ colour, name }, seat) =>
        html`<li class=${position.toMove === seat ? "to-move" : ""}>
          ${look.emblem(colour)}<bdi class="clipped">${name}</bdi><b>${itemAt(scores, seat)}</b>
          <span class="holdings soft">${look.holdings(position, seat)}</span>
        </li>`,
    )}
  </ol>`;
}
