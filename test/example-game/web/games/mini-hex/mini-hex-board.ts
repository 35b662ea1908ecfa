import { css, html, LitElement, svg, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { CELLS, cellName, type MiniHexPosition } from "../../../engine/mini-hex/rules.ts";
import { fire } from "../../ui/fire.ts";
import { sheets } from "../../ui/styles/sheets.ts";
import type { BoardView } from "../kit.ts";
import { cellArt, display, EDGES, VIEW_BOX } from "./display.ts";

@customElement("mini-hex-board")
export class MiniHexBoard extends LitElement {
  static override styles = [
    sheets(),
    css`
      :host {
        display: contents;
      }
      .board {
        grid-area: board;
        width: 100%;
        height: 100%;
        background: var(--tabletop);
      }
      .players {
        grid-area: players;
        padding: var(--space-2) var(--space-4);
      }
      .players p {
        display: flex;
        gap: var(--space-2);
        align-items: center;
      }
    `,
  ];

  @property({ attribute: false }) view!: BoardView<MiniHexPosition>;

  override render(): TemplateResult {
    const { position, names, badge } = this.view;
    return html`<svg class="board" viewBox=${VIEW_BOX}>${EDGES}${CELLS.map((cell) => this.#cell(cell))}</svg>
      <div class="players">
        ${position.colours.map((colour, seat) => html`<p>${display.emblem(colour)}${names[seat]}${badge(seat)}</p>`)}
      </div>`;
  }

  #cell(cell: number): TemplateResult {
    const { position, seat, isPresent, pendingMove } = this.view;
    const canPlay = isPresent && !pendingMove && seat === position.toMove && position.stones[cell] === null;
    const play = (): unknown => canPlay && fire(this, "move", cellName(cell));
    return svg`<g role="button" tabindex="0" aria-label=${cellName(cell)} aria-disabled=${!canPlay}
      @click=${play} @keydown=${({ key }: KeyboardEvent) => key === "Enter" && play()}>${cellArt(position, cell)}</g>`;
  }
}
