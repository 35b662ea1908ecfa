// The player's controls under the board, and a line of advice. Styles are in tray.css.
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { Check } from "lucide";
import type { Field } from "../../../../engine/hextri/board.ts";
import { hasActed } from "../../../../engine/hextri/crystal.ts";
import { yieldOf } from "../../../../engine/hextri/fields.ts";
import type { Move } from "../../../../engine/hextri/notation.ts";
import { manaOn, moverOf, sideOf, type HextriPosition } from "../../../../engine/hextri/position.ts";
import { button } from "../../../ui/button.ts";
import { choices } from "../../../ui/choices.ts";
import { colourOf, leaderArt, pieceArt, inlineArt } from "../art/pieces.ts";
import type { Scene } from "../board/scene.ts";
import { hexActions, openingsOffered, selectableOn, type Held } from "../input/actions.ts";
import type { BoardHost } from "../input/pointer.ts";
import type { Selection } from "../input/selection.ts";
import { adviceFor } from "../text/advice.ts";
import { withEmblems } from "../text/player-names.ts";
import { openingName } from "../text/position.ts";

type Part = TemplateResult | typeof nothing;

const twoLines = (title: unknown, detail: string): TemplateResult => html`${title}<small>${detail}</small>`;

/** The field that pays. Where another could, it is a button that moves on to the next. */
export function payerButton(position: HextriPosition, selection: Selection): Part {
  const { payer, payers } = selection;
  if (!payer) return nothing;
  const title = msg(str`${payer} pays`);
  if (payers.length === 1)
    return html`<p class="payer">${twoLines(title, msg(str`has ${manaOn(position, payer)}`))}</p>`;
  return button(twoLines(title, msg("Change")), () => selection.nextPayer(), {
    classes: "payer",
    title: msg("Pay from another field"),
    repeats: true,
  });
}

/** Leader or piece, where both stand on the selected field. */
export function actorChoice(position: HextriPosition, held: Held, choose: (held: Held) => void): Part {
  const values = held.field ? selectableOn(position, held.field) : [];
  if (values.length < 2) return nothing;
  const colour = colourOf(position, moverOf(position));
  const show = ({ kind }: Held): TemplateResult =>
    kind === "leader"
      ? html`${inlineArt(leaderArt(colour))}<span>${msg("Leader")}</span>`
      : html`${inlineArt(pieceArt(colour))}<span>${msg("Piece")}</span>`;
  const chosen = values.find(({ kind }) => kind === held.kind);
  return choices({ group: "actor", values, chosen, choose }, show);
}

function reserve({ scene, selection, pointer }: BoardHost, seat: number): TemplateResult {
  const { position, canMove } = scene;
  const { leader, reserve: count } = sideOf(position, seat);
  const colour = colourOf(position, seat);
  const isHeld = selection.held?.kind === "reserve";
  return html`<button
    class="reserve button"
    aria-pressed=${isHeld}
    aria-label=${leader ? msg(str`Reserve: ${count}`) : msg("Leader")}
    ?disabled=${!canMove || count === 0}
    @pointerdown=${(down: PointerEvent) => pointer.pressReserve(down)}
    @click=${() => (isHeld ? selection.inspect(undefined) : selection.hold({ kind: "reserve" }))}
  >
    ${inlineArt(leader ? pieceArt(colour, count) : leaderArt(colour))}<span
      >${leader ? msg("Reserve") : msg("Leader")}</span
    >
  </button>`;
}

function hexButton({ position, view }: Scene, move: Move & { on: Field }, selection: Selection): Part {
  const isProduce = move.type === "produce";
  const title = isProduce
    ? msg(str`Produce +${yieldOf(position, moverOf(position), move.on)}`)
    : msg("Break crystal");
  // A lesson usually asks for something else, so there producing is not the primary button.
  const classes = isProduce && !view.spotlight ? "primary" : "";
  return button(twoLines(title, msg(str`on ${move.on}`)), () => selection.make(move), { classes });
}

function actions(scene: Scene, selection: Selection): Part {
  const { position } = scene;
  const { held, opening, proposed } = selection;
  if (proposed) {
    return html`${button(msg("Cancel"), () => selection.inspect(undefined))}
    ${button(msg("Confirm"), () => selection.confirm(), { icon: Check, classes: "primary" })}`;
  }
  if (opening) {
    const values = openingsOffered(position);
    const choose = selection.pickOpening.bind(selection);
    return values.length > 1
      ? choices({ group: "opening", values, chosen: opening, choose }, openingName)
      : nothing;
  }
  const attack = button(msg("Attack…"), () => selection.prepareAttack(), { classes: "primary open-battle" });
  const end =
    position.crystal &&
    button(msg("End turn"), () => selection.make({ type: "end" }), { disabled: !hasActed(position.crystal) });
  // "Attack…" comes first, so that the panel's "Attack", at the far end, never appears in its place.
  return html`${selection.attacks.length > 0 ? attack : nothing}
  ${held && actorChoice(position, held, (other) => selection.hold(other))}
  ${hexActions(position, held).map((move) => hexButton(scene, move, selection))}${end}`;
}

export function tray(host: BoardHost, seat: number): TemplateResult {
  const { scene, selection } = host;
  const { position, canMove, threats } = scene;
  const { held, proposed } = selection;
  const isWarning = !held && !proposed && Boolean(threats[seat]?.length);
  return html`<div class="tray ${held?.field ? "holding" : ""}">
    ${reserve(host, seat)}
    <p class="advice ${isWarning ? "warning" : ""}">
      ${withEmblems(scene, (names) => adviceFor(scene, names, seat, selection))}
    </p>
    ${payerButton(position, selection)}
    ${keyed(position.toMove, html`<div class="buttons">${canMove ? actions(scene, selection) : nothing}</div>`)}
  </div>`;
}
