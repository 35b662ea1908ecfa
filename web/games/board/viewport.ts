// The parts that every game's board is shown in. Their styles are in viewport.css.
import { msg } from "@lit/localize";
import { html, svg, type SVGTemplateResult, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { keyed } from "lit/directives/keyed.js";
import { styleMap } from "lit/directives/style-map.js";
import { CircleAlert, Scan } from "lucide";
import { icon } from "../../ui/icon.ts";
import type { Camera } from "./camera.ts";

/** The layers of a board, where the camera has them. */
export function world(camera: Camera, layers: unknown): SVGTemplateResult {
  const { k, x, y } = camera.transform;
  return svg`<g
    class="world ${classMap({ glides: camera.glides })}"
    style=${styleMap({ transform: `translate(${x}px, ${y}px) scale(${k})` })}
  >${layers}</g>`;
}

export const fitButton = (camera: Camera): TemplateResult =>
  html`<button class="fit button" ?hidden=${!camera.isManual} @click=${() => camera.fitAgain()}>
    ${icon(Scan)}${msg("Fit the board")}
  </button>`;

/** Why a move cannot be made, at the foot of the board. */
export const refusalMessage = (text: string | undefined, link?: TemplateResult): unknown =>
  keyed(
    text,
    html`<p class="message toast" role="alert">${icon(CircleAlert)}<span>${text} ${link}</span></p>`,
  );
