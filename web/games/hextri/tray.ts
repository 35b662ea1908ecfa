// The player's own controls under the board, and a line that says what can be done. Styles are in tray.css.
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { Check, RefreshCw, Swords, TriangleAlert } from "lucide";
import { hasActed } from "../../../engine/hextri/crystal.ts";
import { yieldOf } from "../../../engine/hextri/fields.ts";
import { manaOn, sideOf, type HextriPosition } from "../../../engine/hextri/position.ts";
import { button } from "../../ui/button.ts";
import { choices } from "../../ui/choices.ts";
import { icon } from "../../ui/icon.ts";
import { hexAction, holdable, openingsOffered, type Held } from "./choices.ts";
import type { Gesture } from "./gesture.ts";
import { hintFor, type Hint } from "./hints.ts";
import { suggestAction } from "./narration.ts";
import { colourOf, CRYSTAL_ART, leaderArt, pieceArt, sign, STONE_ART } from "./piece-art.ts";
import type { Scene } from "./scene.ts";
import type { Selection } from "./selection.ts";
import { openingName } from "./words.ts";

type Part = TemplateResult | typeof nothing;

/** The field that pays. A tap moves on to the next that could. */
export function payerButton(position: HextriPosition, selection: Selection): Part {
  const { payer, payers } = selection;
  if (!payer) return nothing;
  const label = html`${sign(STONE_ART)}<span
      >${msg(str`${payer} pays`)}<small>${msg(str`has ${manaOn(position, payer)}`)}</small></span
    >`;
  if (payers.length === 1) return html`<p class="payer">${label}</p>`;
  return html`<button
    class="payer button"
    title=${msg("Pay from another field")}
    @click=${() => selection.nextPayer()}
  >
    ${label}${icon(RefreshCw)}
  </button>`;
}

/** Leader or piece, where both stand on the selected field. */
export function actorChoice(
  position: HextriPosition,
  seat: number,
  held: Held,
  choose: (held: Held) => void,
): Part {
  const values = held.field ? holdable(position, held.field) : [];
  if (values.length < 2) return nothing;
  const colour = colourOf(position, seat);
  const show = ({ kind }: Held): TemplateResult =>
    kind === "leader"
      ? html`${sign(leaderArt(colour))}<span>${msg("Leader")}</span>`
      : html`${sign(pieceArt(colour))}<span>${msg("Piece")}</span>`;
  return choices(
    { group: "actor", values, chosen: values.find(({ kind }) => kind === held.kind), choose },
    show,
  );
}

function reserve(
  { position, canMove }: Scene,
  seat: number,
  selection: Selection,
  gesture: Gesture,
): TemplateResult {
  const { leader, reserve: count } = sideOf(position, seat);
  const colour = colourOf(position, seat);
  const isHeld = selection.held?.kind === "reserve";
  return html`<button
    class="reserve button"
    aria-pressed=${isHeld}
    aria-label=${leader ? msg(str`Reserve: ${count}`) : msg("Leader")}
    ?disabled=${!canMove || count === 0}
    @pointerdown=${(down: PointerEvent) => gesture.pressReserve(down)}
    @click=${() => (isHeld ? selection.lookAt(undefined) : selection.hold({ kind: "reserve" }))}
  >
    ${sign(leader ? pieceArt(colour, count) : leaderArt(colour))}<span
      >${leader ? msg("Reserve") : msg("Leader")}</span
    >
  </button>`;
}

function hexButtons({ position, view }: Scene, seat: number, selection: Selection): Part {
  if (selection.held?.kind === "reserve") return nothing;
  // A lesson mostly asks for something else, so there producing does not stand out.
  const look = view.spotlight ? "" : "primary";
  // Looking at someone else's field takes nothing away from what the player can do.
  const hex = selection.held?.field;
  const [produce, crystal] = [hexAction(position, "produce", hex), hexAction(position, "break", hex)];
  return html`${
    crystal
      ? html`<button class="button" @click=${() => selection.make(crystal)}>
          ${sign(CRYSTAL_ART)}<span>${msg("Break crystal")}<small>${msg(str`on ${crystal.on}`)}</small></span>
        </button>`
      : nothing
  }${
    produce
      ? html`<button class="button ${look}" @click=${() => selection.make(produce)}>
          <span
            >${msg(str`Produce +${yieldOf(position, seat, produce.on)}`)}<small
              >${msg(str`on ${produce.on}`)}</small
            ></span
          >
        </button>`
      : nothing
  }`;
}

function actions(scene: Scene, seat: number, selection: Selection): Part {
  const { position } = scene;
  const { held, opening, proposed } = selection;
  if (proposed) {
    return html`${button(msg("Cancel"), () => selection.lookAt(undefined))}
    ${button(msg("Confirm"), () => selection.confirm(), { icon: Check, classes: "primary" })}`;
  }
  if (opening) {
    const values = openingsOffered(position);
    const choose = selection.pickOpening.bind(selection);
    return values.length > 1
      ? choices({ group: "opening", values, chosen: opening, choose }, openingName)
      : nothing;
  }
  const attack = button(msg("Attack…"), () => selection.aim(), { icon: Swords, classes: "primary" });
  const end =
    position.crystal &&
    button(msg("End turn"), () => selection.make({ type: "end" }), { disabled: !hasActed(position.crystal) });
  return html`${held && actorChoice(position, seat, held, (other) => selection.hold(other))}
  ${selection.attacks.length > 0 ? attack : nothing}${hexButtons(scene, seat, selection)}${end}`;
}

export function tray(scene: Scene, seat: number, selection: Selection, gesture: Gesture): TemplateResult {
  const { position, canMove } = scene;
  const { text, isWarning }: Hint = selection.proposed
    ? { text: suggestAction(position, selection.proposed) }
    : hintFor(scene, seat, selection);
  return html`<div class="tray ${selection.held?.field ? "holding" : ""}">
    ${reserve(scene, seat, selection, gesture)}
    <p class="advice ${isWarning ? "warning" : ""}">${isWarning ? icon(TriangleAlert) : nothing}${text}</p>
    ${payerButton(position, selection)}
    ${keyed(position.toMove, html`<div class="buttons">${canMove ? actions(scene, seat, selection) : nothing}</div>`)}
  </div>`;
}
