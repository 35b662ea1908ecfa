// The players with their reserves, mana and duel points. Their styles are in seats.css.
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { Star, TriangleAlert } from "lucide";
import { sideOf, type HextriPosition } from "../../../engine/hextri/position.ts";
import { quietLimit } from "../../../engine/hextri/scoring.ts";
import { icon } from "../../ui/icon.ts";
import { colourOf, emblem } from "./piece-art.ts";
import { peacefulMana, type Scene } from "./scene.ts";
import { describeGoal, describeThreat, howToScore } from "./words.ts";

/** The share of the limit on quiet moves from which on it is counted down. */
const QUIET_WARNING = 0.8;

function means(position: HextriPosition, seat: number): TemplateResult | string {
  if (position.left?.includes(seat)) return msg("Out");
  if (position.fallen.includes(seat)) return msg("Fallen");
  const mana = peacefulMana(position, seat);
  const inHand = position.toMove === seat ? (position.crystal?.left ?? 0) : 0;
  return html`${msg(str`${mana + inHand} mana`)} · ${msg(str`reserve ${sideOf(position, seat).reserve}`)}`;
}

function player({ position, view, threats }: Scene, seat: number): TemplateResult {
  const { points } = sideOf(position, seat);
  const threat = threats[seat]?.[0];
  const warning = threat && describeThreat(position, threat, false);
  const classes = { "to-move": position.toMove === seat, out: position.fallen.includes(seat) };
  return html`<li class="player ${classMap(classes)}">
    ${emblem(colourOf(position, seat))}
    <b class="who">
      <span class="clipped"><bdi>${seat === view.you ? msg("You") : view.names[seat]}</bdi></span>
      ${warning ? html`<span role="img" aria-label=${warning} title=${warning}>${icon(TriangleAlert)}</span>` : nothing}
      ${view.badge(seat)}
    </b>
    <span class="how soft clipped">${means(position, seat)}</span>
    <span
      class="score ${classMap({ none: points === 0 })}"
      role="img"
      title=${msg("Duel points")}
      aria-label=${msg(str`Duel points: ${points}`)}
      >${icon(Star)}${points}</span
    >
  </li>`;
}

/** Once the game is about to end for want of action. */
export function quietWarning(position: HextriPosition): string | undefined {
  const limit = quietLimit(position);
  return position.toMove !== null && position.quiet >= QUIET_WARNING * limit
    ? msg(str`Moves left unless a piece enters or falls: ${Math.max(0, limit - position.quiet)}`)
    : undefined;
}

export function seats(scene: Scene): TemplateResult {
  const { position } = scene;
  const warning = quietWarning(position);
  return html`<section class="side" aria-label=${msg("Players")}>
    <ol>
      ${position.sides.map((_, seat) => player(scene, seat))}
    </ol>
    <p class="goal soft ${classMap({ urgent: warning !== undefined })}">
      ${warning ?? `${howToScore()} ${describeGoal(position.firstCapture)}`}
    </p>
  </section>`;
}
