// What floats over the board: the last move or a hint, details of a field, the crystal turn and the turn order.
import { msg, str } from "@lit/localize";
import { html, nothing, svg, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { occupiedFields } from "../../../../engine/hextri/fields.ts";
import type { Move } from "../../../../engine/hextri/notation.ts";
import { CRYSTAL, moverOf, sideOf, type HextriPosition } from "../../../../engine/hextri/position.ts";
import { range } from "../../../../engine/lists.ts";
import { button } from "../../../ui/button.ts";
import { sentences } from "../../../ui/sentences.ts";
import { translate } from "../../board/points.ts";
import { refusalMessage } from "../../board/viewport.ts";
import { ruleLink } from "../../rulebook/rule-link.ts";
import { colourOf, CRYSTAL_ART, pieceArt, inlineArt, STONE_ART } from "../art/pieces.ts";
import { die } from "../board/die.ts";
import type { Scene } from "../board/scene.ts";
import type { Selection } from "../input/selection.ts";
import { explainRule } from "../text/refusals.ts";
import { narrateMove, suggestAction, describeAction } from "../text/moves.ts";
import { withEmblems } from "../text/player-names.ts";
import { describeField, describeWarnings, howToScore } from "../text/position.ts";

/** A hint with a button that plays it, or else the last move. */
export function caption(scene: Scene, play: (move: Move) => void): unknown {
  const { view, pending, hinted, captioned } = scene;
  if (hinted) {
    const isBetter = view.hint?.betterThan !== undefined;
    const text = withEmblems(scene, (names) => {
      const action = suggestAction(names, hinted);
      return isBetter ? msg(str`This was better: ${action}`) : msg(str`Hint: ${action}`);
    });
    return html`<p class="caption note with-button">
      <span>${text}</span>
      ${button(isBetter ? msg("Try it") : msg("Do it"), () => play(hinted), { classes: "primary" })}
    </p>`;
  }
  // A lesson introduces these terms later.
  if (!pending && !captioned && view.spotlight) return nothing;
  const text = withEmblems(scene, (names) => {
    if (pending && view.position.toMove !== null) return describeAction(view.position, names, pending);
    return captioned ? narrateMove(captioned, names) : howToScore();
  });
  const roll = pending ? undefined : captioned?.event.chance;
  return html`<p class="caption note">${roll === undefined ? nothing : die(roll)}<span>${text}</span></p>`;
}

function crystalTurn(position: HextriPosition): TemplateResult | typeof nothing {
  const { crystal } = position;
  if (!crystal) return nothing;
  const acted = crystal.acted.length + Number(crystal.leaderActed);
  const all = occupiedFields(sideOf(position, moverOf(position))).length;
  const stone = (index: number): TemplateResult =>
    html`<span class=${index < crystal.left ? "" : "spent"}>${inlineArt(STONE_ART)}</span>`;
  return html`<p class="crystal-turn note">
    ${inlineArt(CRYSTAL_ART)}<span class="stones">${range(CRYSTAL).map(stone)}</span>
    <b>${msg(str`${crystal.left} mana left`)}</b><span>${msg(str`${acted} of ${all} acted`)}</span>
  </p>`;
}

function fieldDetails(scene: Scene, { field, held, attack, refused }: Selection): unknown {
  const { position, view } = scene;
  if (refused) return refusalMessage(explainRule(refused.code), ruleLink(position.game, refused.code));
  if (!field || attack) return nothing;
  // While a piece is held, a longer text would cover its targets.
  const text = withEmblems(scene, (names) => {
    const warnings = !held?.field && describeWarnings(position, names, field, view.you);
    return sentences(`${describeField(position, names, field)}.`, warnings);
  });
  return html`<p class="field-details note"><span>${text}</span></p>`;
}

/** At the foot of the board: a refusal or the selected field's details, and the crystal turn. */
export const footer = (scene: Scene, selection: Selection): TemplateResult =>
  html`<div class="board-footer">${fieldDetails(scene, selection)}${crystalTurn(scene.position)}</div>`;

const WHEEL_RADIUS = 92;

/** The seats round a table, anticlockwise from the bottom. */
export function turnWheel(position: HextriPosition): TemplateResult | typeof nothing {
  const { sides, toMove, fallen } = position;
  if (sides.length < 3 || toMove === null) return nothing;
  const seat = (index: number): TemplateResult => {
    const angle = (2 * Math.PI * index) / sides.length;
    const place = translate({ x: WHEEL_RADIUS * Math.sin(angle), y: WHEEL_RADIUS * Math.cos(angle) });
    return svg`<g transform=${place} class=${classMap({ out: fallen.includes(index) })}>
      ${index === toMove ? svg`<circle class="ring" r="45" />` : nothing}${pieceArt(colourOf(position, index))}
    </g>`;
  };
  return html`<figure class="wheel">
    <svg viewBox="-142 -142 284 284" role="img" aria-label=${msg("Anticlockwise")}>
      <path class="arrow" d="M-28 0A28 28 0 1 0 0-28l16-14M0-28l12 18" />
      ${range(sides.length).map(seat)}
    </svg>
    <figcaption>${msg("Turn order")}</figcaption>
  </figure>`;
}
