// What a sighted player sees on a HEX-TRI board, in words.
import { msg, str } from "@lit/localize";
import { battleOf, DIE } from "../../../engine/hextri/battle.ts";
import type { Field } from "../../../engine/hextri/board.ts";
import { isPinned, seatsOn } from "../../../engine/hextri/fields.ts";
import { priceOf } from "../../../engine/hextri/moves.ts";
import { fieldsNamed, type Attack } from "../../../engine/hextri/notation.ts";
import { moverOf, neighboursOf, sideOf, type HextriPosition } from "../../../engine/hextri/position.ts";
import { itemAt } from "../../../engine/lists.ts";
import { upshot } from "./battle-panel.ts";
import { rollsThatBring, type Held, type Target } from "./choices.ts";
import { hintFor } from "./hints.ts";
import { suggestAction } from "./narration.ts";
import { peacefulMana, type Scene } from "./scene.ts";
import { quietWarning } from "./seats.ts";
import type { Selection } from "./selection.ts";
import { describeField, describeThreat, sideName } from "./words.ts";

const sentences = (...parts: readonly unknown[]): string => parts.filter(Boolean).join(" ");

/** A field, who is on it and in what danger, and its neighbours. */
export function describePlace({ position, threats, view }: Scene, field: Field): string {
  const dangers = threats.flatMap(([threat], seat) =>
    threat && sideOf(position, seat).leader === field
      ? describeThreat(position, threat, seat === view.you)
      : [],
  );
  const pinned = seatsOn(position, field).filter((seat) => isPinned(position, seat, field));
  return sentences(
    `${describeField(position, field).replaceAll(" · ", ", ")}.`,
    ...pinned.map((seat) => msg(str`${sideName(position, seat)} is pinned.`)),
    ...dangers,
    msg(str`Beside it: ${neighboursOf(position, field).join(", ")}.`),
  );
}

function describeTarget({ action, isRisky }: Target): string {
  return sentences(
    priceOf(action) > 0
      ? msg(str`You can go here for ${priceOf(action)} mana.`)
      : msg("You can go here for free."),
    isRisky && msg("Your leader would be in danger."),
  );
}

/** A field as the keyboard finds it, with the marks that lie on it just now. */
export function describeSpot(scene: Scene, { targets }: Selection, field: Field): string {
  const target = targets.find((each) => each.field === field);
  return sentences(
    target && describeTarget(target),
    describePlace(scene, field),
    scene.recent.some((move) => fieldsNamed(move).at(-1) === field) && msg("Just played."),
    scene.view.spotlight?.includes(field) && msg("Marked by the lesson."),
  );
}

/** An attack's sums and chances. */
export function describeOdds(position: HextriPosition, attack: Attack): string {
  const battle = battleOf(position, moverOf(position), attack);
  const wins = rollsThatBring(battle, "kill");
  const kills = wins.length;
  const [ifWon, ifBoth] = [upshot(position, attack, wins[0]), upshot(position, attack, 0)];
  const odds = msg(
    str`${battle.attack} against ${battle.defence} and the die. Rolls that win: ${kills} of ${DIE.length}. On a 0 both fall.`,
  );
  return sentences(odds, ifBoth, ifWon && msg(str`If the attack succeeds: ${ifWon}`));
}

function describeHeld({ kind, field }: Held): string {
  if (kind === "reserve") return msg("You hold a piece from your reserve.");
  return kind === "leader"
    ? msg(str`You hold your leader on ${field}.`)
    : msg(str`You hold a piece on ${field}.`);
}

/** What is picked up, aimed or waiting to be confirmed, and who would pay. */
export function describeSelection(scene: Scene, selection: Selection): string | undefined {
  const { position } = scene;
  const { held, attack, proposed, opening, payer } = selection;
  const paid = payer && `${msg(str`${payer} pays`)}.`;
  if (proposed)
    return sentences(
      suggestAction(position, proposed),
      paid,
      msg("Enter confirms it, and Escape cancels it."),
    );
  if (attack) return sentences(suggestAction(position, attack), describeOdds(position, attack), paid);
  if (scene.hinted && !held?.field) return msg(str`Hint: ${suggestAction(position, scene.hinted)}`);
  if (!held) return undefined;
  return sentences(!opening && describeHeld(held), hintFor(scene, moverOf(position), selection).text, paid);
}

/** What the player to move is warned of: a threat to their leader, and a game that is about to run out. */
export function describeDangers({ position, threats }: Scene): string[] {
  const threat = threats[moverOf(position)]?.[0];
  return [threat && describeThreat(position, threat, true), quietWarning(position)].filter(
    (text) => text !== undefined,
  );
}

/** Each side's points, mana, reserve and leader, and a crystal turn's mana. */
export function describeSides({ position, view, threats }: Scene): string[] {
  const sides = position.sides.map(({ points, reserve, leader }, seat) => {
    const [name, side, threat] = [itemAt(view.names, seat), sideName(position, seat), threats[seat]?.[0]];
    if (position.fallen.includes(seat)) return msg(str`${name}, ${side}: fallen, duel points ${points}.`);
    const mana = peacefulMana(position, seat);
    return sentences(
      msg(str`${name}, ${side}: duel points ${points}, mana ${mana}, reserve ${reserve}.`),
      leader && msg(str`Leader on ${leader}.`),
      threat && describeThreat(position, threat, seat === view.you),
    );
  });
  return position.crystal
    ? [...sides, msg(str`Mana left in this crystal turn: ${position.crystal.left}.`)]
    : sides;
}
