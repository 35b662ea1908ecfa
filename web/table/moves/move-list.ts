import { localized, msg } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { itemAt } from "../../../engine/lists.ts";
import type { PlayedMove, Timeline } from "../../../engine/match/timeline.ts";
import { settings } from "../../data/storage/settings.ts";
import type { GameKit } from "../../games/kit.ts";
import { fire } from "../../ui/fire.ts";
import { guard } from "../../ui/guard.ts";
import { sheets } from "../../ui/styles/sheets.ts";
import { describeDeparture } from "../game-text.ts";
import type { GameView } from "../game-view.ts";
import styles from "./move-list.css?inline";
import { longList, ScrollingList } from "./scrolling-list.ts";

/** What a row says of a move. */
export const moveRowContent = (
  kit: GameKit,
  move: PlayedMove,
  number: number,
  colour: string,
  name: string,
): TemplateResult =>
  html`<span class="number">${number}</span>
    <span class="who">${kit.emblem(colour)}<bdi class="clipped">${name}</bdi></span>
    <span class="what"
      >${kit.describeMove(move)}${settings().notation ? html`<code class="notation" translate="no">${move.event.move}</code>` : nothing}</span
    >`;

/** The moves so far, grouped by turn. Fires `go` with the number of the one that is clicked. */
@customElement("move-list")
@localized()
export class MoveList extends ScrollingList {
  static override styles = sheets(styles);

  @property({ attribute: false }) game!: GameView;
  @property({ attribute: false }) timeline!: Timeline;

  override render(): unknown {
    return guard([this.timeline, this.game.names.join(), settings().notation], () => this.#rows());
  }

  #rows(): TemplateResult {
    const { moves, departures } = this.timeline;
    const departuresAfter = (made: number): TemplateResult[] =>
      departures
        .filter(({ after }) => after === made)
        .map((event) => html`<p class="note soft">${describeDeparture(this.game, event)}</p>`);
    if (moves.length === 0)
      return html`<p class="note soft">${msg("No moves yet.")}</p>
        ${departuresAfter(0)}`;
    const button = (move: PlayedMove, number: number): TemplateResult =>
      html`<button tabindex="-1" data-row=${number} @click=${() => fire(this, "go", number)}>
        ${moveRowContent(this.game.kit, move, number, itemAt(this.game.match.seats, move.event.seat).colour, itemAt(this.game.names, move.event.seat))}
      </button>`;
    const row = (move: PlayedMove, index: number): TemplateResult =>
      html`<li class=${moves[index - 1]?.turn === move.turn ? "same-turn" : "turn"}>
        ${guard([move.event, this.game.names[move.event.seat], settings().notation], () => button(move, index + 1))}${departuresAfter(index + 1)}
      </li>`;
    return html`${departuresAfter(0)}${longList(msg("Moves"), moves.map(row))}`;
  }
}
