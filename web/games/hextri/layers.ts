// Stacks a position and the marks of a selection into the board that is played on.
import { nothing, svg, type SVGTemplateResult } from "lit";
import { isHex, type Field } from "../../../engine/hextri/board.ts";
import { peacefulFields } from "../../../engine/hextri/fields.ts";
import { moverOf } from "../../../engine/hextri/position.ts";
import { guard } from "../../ui/guard.ts";
import * as art from "./board-art.ts";
import { hexAction, holdable } from "./choices.ts";
import { outlineOf } from "./geometry.ts";
import * as marks from "./marks.ts";
import { endangered, type Scene } from "./scene.ts";
import type { Selection } from "./selection.ts";
import type { Token } from "./tokens.ts";

/** A drag that starts on one of these fields moves a piece. Anywhere else it moves the board. */
const grips = ({ board, position, canMove }: Scene): SVGTemplateResult[] =>
  [...board.fields.keys()]
    .filter((field) => canMove && holdable(position, field).length > 0)
    .map((field) => svg`<path class="grip" data-grip=${field} d=${outlineOf(board, field)} />`);

/** What is held, and what would defend against it: the last of the attacked side's tokens. */
function ringed({ tokens, position }: Scene, { held, attack }: Selection): Token[] {
  const here = tokens.filter(({ field }) => field === held?.field);
  return here
    .filter(({ seat, kind, hasActed }) => seat === position.toMove && kind === held?.kind && !hasActed)
    .concat(here.findLast(({ seat }) => seat === attack?.target) ?? []);
}

/** The HEX that the button would produce on, while nothing is held and the mover has several. */
function suggested({ position, canMove }: Scene, { held }: Selection): Field | undefined {
  if (!canMove || held || peacefulFields(position, moverOf(position)).filter(isHex).length < 2)
    return undefined;
  return hexAction(position, "produce")?.on;
}

/** `aim` is the field that a drag would land on. */
export function layers(scene: Scene, selection: Selection, aim: Field | undefined): SVGTemplateResult {
  const { board, position, tokens } = scene;
  const { field, attack, payer, refused, proposed } = selection;
  const shown = proposed ?? (selection.held?.field ? undefined : scene.hinted);
  const targets = attack || proposed ? [] : selection.targets;
  const producer = suggested(scene, selection);
  const covered = [...targets, ...tokens.filter((token) => !isHex(token.field))]
    .map((thing) => thing.field)
    .concat(producer ?? []);
  return svg`
    ${guard([board], () => art.groundLayer(board))}
    ${guard([scene], () => [art.holdersLayer(position), marks.trailLayer(board, scene.hinted ? [] : scene.recent)])}
    ${guard([board, targets, aim], () => marks.litLayer(board, targets, aim))}
    ${marks.outline(board, field, "chosen")}
    ${guard([board, covered.join()], () => art.labelsLayer(board, covered))}
    ${ringed(scene, selection).map(marks.ring)}
    ${guard([scene], () => [
      marks.fallsLayer(position, scene.falls),
      art.tokensLayer(position, tokens, endangered(position)),
      art.manaLayer(position),
      grips(scene),
    ])}
    ${shown ? marks.hintLayer(position, shown) : nothing}
    ${marks.outline(board, refused?.field, "at-fault")}
    ${producer ? marks.yieldMark(position, producer) : nothing}
    ${payer ? marks.payerMark(position, payer, attack?.stake ?? 1) : nothing}
    ${marks.spotlightLayer(position, scene.view.spotlight ?? [])}
    ${marks.pricesLayer(position, targets)}
  `;
}
