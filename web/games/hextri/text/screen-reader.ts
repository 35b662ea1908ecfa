// The board as text, for a screen reader.
import { msg, str } from "@lit/localize";
import { battleOf, DIE } from "../../../../engine/hextri/battle.ts";
import type { Field } from "../../../../engine/hextri/board.ts";
import { priceOf } from "../../../../engine/hextri/moves.ts";
import { fieldsNamed, type Attack } from "../../../../engine/hextri/notation.ts";
import { moverOf, neighboursOf, type HextriPosition } from "../../../../engine/hextri/position.ts";
import { sentences } from "../../../ui/sentences.ts";
import { colourOf } from "../art/pieces.ts";
import { peacefulMana, type Scene } from "../board/scene.ts";
import { rollsFor, type Held } from "../input/actions.ts";
import type { Selection } from "../input/selection.ts";
import { describeConsequence } from "../panels/battle-panel.ts";
import { adviceFor } from "./advice.ts";
import { suggestAction } from "./moves.ts";
import {
  colourName,
  describeField,
  describeThreat,
  describeWarnings,
  noProgressWarning,
} from "./position.ts";

/** A field's contents, its warnings and its neighbours. */
export const describeFieldFully = ({ position, view }: Scene, field: Field): string =>
  sentences(
    `${describeField(position, view.names, field).replaceAll(" · ", ", ")}.`,
    describeWarnings(position, view.names, field, view.you),
    msg(str`Beside it: ${neighboursOf(position, field).join(", ")}.`),
  );

/** The field under the keyboard cursor, with its marks. */
export function describeCursorField(scene: Scene, { targets }: Selection, field: Field): string {
  const target = targets.find((each) => each.field === field);
  const price = target && priceOf(target.action);
  return sentences(
    target && (price ? msg(str`You can go here for ${price} mana.`) : msg("You can go here for free.")),
    target?.isRisky && msg("Your leader would be in danger."),
    describeFieldFully(scene, field),
    scene.recent.some((move) => fieldsNamed(move).at(-1) === field) && msg("Just played."),
    scene.view.spotlight?.includes(field) && msg("Marked by the lesson."),
  );
}

/** An attack's sums and chances. */
export function describeOdds(position: HextriPosition, attack: Attack): string {
  const battle = battleOf(position, moverOf(position), attack);
  const wins = rollsFor(battle, "kill");
  const ifWon = describeConsequence(position, attack, wins[0]);
  const ifBoth = describeConsequence(position, attack, 0);
  const odds = msg(
    str`${battle.attack} against ${battle.defence} and the die. Rolls that win: ${wins.length} of ${DIE.length}. On a 0 both fall.`,
  );
  return sentences(odds, ifBoth, ifWon && msg(str`If the attack succeeds: ${ifWon}`));
}

function describeHeld({ kind, field }: Held): string {
  if (kind === "reserve") return msg("You hold a piece from your reserve.");
  return kind === "leader"
    ? msg(str`You hold your leader on ${field}.`)
    : msg(str`You hold a piece on ${field}.`);
}

/** The selected piece, prepared attack or proposed move, and the field that would pay. */
export function describeSelection(scene: Scene, selection: Selection): string | undefined {
  const { position } = scene;
  const { names } = scene.view;
  const { held, attack, proposed, opening, payer } = selection;
  const paid = payer && `${msg(str`${payer} pays`)}.`;
  if (proposed)
    return sentences(suggestAction(names, proposed), paid, msg("Enter confirms it, and Escape cancels it."));
  if (attack) return sentences(suggestAction(names, attack), describeOdds(position, attack), paid);
  if (scene.hinted && !held?.field) return msg(str`Hint: ${suggestAction(names, scene.hinted)}`);
  if (!held) return undefined;
  const advice = adviceFor(scene, names, moverOf(position), selection);
  return sentences(!opening && describeHeld(held), advice, paid);
}

/** What the player to move is warned of: a threat to their leader, and a game that is about to run out. */
export function describeDangers({ position, threats, view }: Scene): string[] {
  const threat = threats[moverOf(position)]?.[0];
  return [threat && describeThreat(view.names, threat, true), noProgressWarning(position)].filter(
    (text) => text !== undefined,
  );
}

/** Each side's points, mana, reserve and leader, and a crystal turn's mana. */
export function describeSides({ position, view, threats }: Scene): string[] {
  const sides = position.sides.map(({ points, reserve, leader }, seat) => {
    const [name, side] = [view.names[seat], colourName(colourOf(position, seat))];
    const threat = threats[seat]?.[0];
    if (position.fallen.includes(seat)) return msg(str`${name}, ${side}: fallen, duel points ${points}.`);
    const mana = peacefulMana(position, seat);
    return sentences(
      msg(str`${name}, ${side}: duel points ${points}, mana ${mana}, reserve ${reserve}.`),
      leader && msg(str`Leader on ${leader}.`),
      threat && describeThreat(view.names, threat, seat === view.you),
    );
  });
  return position.crystal
    ? [...sides, msg(str`Mana left in this crystal turn: ${position.crystal.left}.`)]
    : sides;
}
