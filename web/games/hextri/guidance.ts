// What floats over the board: what has just happened, the die, the crystal turn and the order of play.
import { msg, str } from "@lit/localize";
import { html, nothing, svg, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { keyed } from "lit/directives/keyed.js";
import { styleMap } from "lit/directives/style-map.js";
import { Lightbulb } from "lucide";
import { occupiedFields } from "../../../engine/hextri/fields.ts";
import { fieldsNamed, type Move } from "../../../engine/hextri/notation.ts";
import { CRYSTAL, moverOf, sideOf, type HextriPosition } from "../../../engine/hextri/position.ts";
import { itemAt, range } from "../../../engine/lists.ts";
import type { PlayedMove } from "../../../engine/match/timeline.ts";
import { button } from "../../ui/button.ts";
import { icon } from "../../ui/icon.ts";
import type { Camera } from "../board/camera.ts";
import { translate } from "../board/points.ts";
import { refusalMessage } from "../board/viewport.ts";
import { ruleLink } from "../rulebook/rule-link.ts";
import { explainBoardRule } from "./board-refusals.ts";
import { die } from "./die.ts";
import { centreOf } from "./geometry.ts";
import { moveOf, narrate, suggestAction, tellAction } from "./narration.ts";
import { colourOf, CRYSTAL_ART, emblem, pieceArt, sign, STONE_ART } from "./piece-art.ts";
import type { Scene } from "./scene.ts";
import type { Selection } from "./selection.ts";
import { describeField, describeThreat, howToScore } from "./words.ts";

/** The last move in words. The end of a crystal turn says little, so the move before it stays. */
export function caption({ view, pending }: Scene): unknown {
  const { position, recent } = view;
  if (pending && position.toMove !== null) {
    return html`<p class="caption chip">
      ${emblem(colourOf(position, position.toMove))}${tellAction(position, pending)}
    </p>`;
  }
  const last = recent.findLast((played) => moveOf(played).type !== "end");
  // A lesson has its own words, and comes to these terms later.
  if (!last) return view.spotlight ? nothing : html`<p class="caption chip">${howToScore()}</p>`;
  const { chance, seat } = last.event;
  return html`<p class="caption chip ${classMap({ battle: chance !== undefined })}">
    ${chance === undefined ? emblem(colourOf(position, seat)) : die(chance)}${narrate(last)}
  </p>`;
}

/** In the caption's place: what the computer would do, and a button that does it. */
export function hintCaption({ position, view }: Scene, move: Move, make: () => void): TemplateResult {
  const [action, isBetter] = [suggestAction(position, move), view.hint?.betterThan !== undefined];
  return html`<p class="caption chip advice">
    ${icon(Lightbulb)}<span>${isBetter ? msg(str`This was better: ${action}`) : action}</span>
    ${button(isBetter ? msg("Try it") : msg("Do it"), make, { classes: "primary" })}
  </p>`;
}

/** The die, above the HEX that is fought over. */
export function thrownDie(scene: Scene, landed: PlayedMove | undefined, camera: Camera): unknown {
  const attack = scene.pending?.type === "attack" ? scene.pending : landed && moveOf(landed);
  if (!attack) return nothing;
  const { x, y } = camera.toView(centreOf(scene.board, itemAt(fieldsNamed(attack), 0)));
  const face = attack === scene.pending ? undefined : landed?.event.chance;
  const style = styleMap({ left: `${x}px`, top: `${y - 0.4 * camera.cellPx}px` });
  return keyed(face, html`<div class="thrown" style=${style}>${die(face)}</div>`);
}

function crystalTurn(position: HextriPosition): TemplateResult | typeof nothing {
  const { crystal } = position;
  if (!crystal) return nothing;
  const acted = crystal.acted.length + Number(crystal.leaderActed);
  const all = occupiedFields(sideOf(position, moverOf(position))).length;
  const stone = (index: number): TemplateResult =>
    html`<span class=${index < crystal.left ? "" : "spent"}>${sign(STONE_ART)}</span>`;
  return html`<p class="crystal-turn chip">
    ${sign(CRYSTAL_ART)}<span class="stones">${range(CRYSTAL).map(stone)}</span>
    <b>${msg(str`${crystal.left} mana left`)}</b><span>${msg(str`${acted} of ${all} acted`)}</span>
  </p>`;
}

function fieldFacts(
  { position, threats, view }: Scene,
  { field }: Selection,
): TemplateResult | typeof nothing {
  if (!field) return nothing;
  const warnings = threats.flatMap(([threat], seat) =>
    threat && sideOf(position, seat).leader === field && seat !== view.seat
      ? [describeThreat(position, threat, false)]
      : [],
  );
  return html`<p class="facts chip">
    ${[describeField(position, field), ...warnings.slice(0, 1)].join(". ")}
  </p>`;
}

/** At the foot of the board: why a move was refused or what a field holds, and the crystal turn. */
export function footnotes(scene: Scene, selection: Selection): TemplateResult {
  const { refused, attack } = selection;
  return html`<div class="footnotes">
    ${refused ? refusalMessage(explainBoardRule(refused.code), ruleLink(scene.position.game, refused.code)) : attack ? nothing : fieldFacts(scene, selection)}
    ${crystalTurn(scene.position)}
  </div>`;
}

const WHEEL_RADIUS = 92;

/** The seats round a table, anticlockwise from the bottom. */
export function turnWheel(position: HextriPosition): TemplateResult | typeof nothing {
  const { sides, toMove, fallen } = position;
  if (sides.length < 3 || toMove === null) return nothing;
  const seat = (index: number): TemplateResult => {
    const angle = (2 * Math.PI * index) / sides.length;
    const place = translate({ x: WHEEL_RADIUS * Math.sin(angle), y: WHEEL_RADIUS * Math.cos(angle) });
    return svg`<g transform=${place} class=${classMap({ out: fallen.includes(index) })}>
      ${index === toMove ? svg`<circle class="now" r="45" />` : nothing}${pieceArt(colourOf(position, index))}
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
