// Texts about a HEX-TRI position. Those about moves are in moves.ts, and those about results in endings.ts.
import { msg, str } from "@lit/localize";
import { isHex, type Field } from "../../../../engine/hextri/board.ts";
import { holderOf, isEmpty, isPinned, seatsOn } from "../../../../engine/hextri/fields.ts";
import { manaOn, neighboursOf, sideOf, valueOf } from "../../../../engine/hextri/position.ts";
import type { Colour, HextriPosition, Opening } from "../../../../engine/hextri/position.ts";
import { quietLimit } from "../../../../engine/hextri/scoring.ts";
import { threatsIn, type Threat } from "../../../../engine/hextri/threats.ts";
import { countOf, itemAt } from "../../../../engine/lists.ts";
import { sentences } from "../../../ui/sentences.ts";

export function colourName(colour: Colour): string {
  return {
    R: msg("Red"),
    B: msg("Blue"),
    Y: msg("Yellow"),
    G: msg("Green"),
    P: msg("Purple"),
    O: msg("Orange"),
  }[colour];
}

/** The players' names, by seat. */
export type Names = readonly string[];

export function task(position: HextriPosition, isOwn: boolean): string {
  const { toMove, crystal, opening } = position;
  if (crystal) return isOwn ? msg("Crystal turn: each piece may act once") : msg("Crystal turn");
  if (toMove !== null && sideOf(position, toMove).leader === null) {
    if (!isOwn) return msg("Leader to place");
    return opening ? msg("Place your leader") : msg("Pick an opening for everyone");
  }
  return isOwn ? msg("Make one action") : msg("One action to make");
}

export function openingName(opening: Opening): string {
  return { rim: msg("Rim TRI"), one: msg("Value 1"), two: msg("Value 2") }[opening];
}

export function describeOpening(opening: Opening): string {
  return {
    rim: msg("Place your leader on a lit TRI at the rim."),
    one: msg("Place your leader on a lit HEX of value 1. It brings 1 mana."),
    two: msg("Place your leader on a lit HEX of value 2. It brings a piece and 2 mana."),
  }[opening];
}

function describePieces(position: HextriPosition, names: Names, seat: number, field: Field): string {
  const { leader, pieces } = sideOf(position, seat);
  const [side, count] = [names[seat], countOf(pieces, field)];
  if (leader !== field) return `${side} ×${count}`;
  return count > 0 ? msg(str`${side}'s leader + ${count}`) : msg(str`${side}'s leader`);
}

/** A field's name, value, mana and pieces. */
export function describeField(position: HextriPosition, names: Names, field: Field): string {
  const [mana, value] = [manaOn(position, field), valueOf(position, field)];
  const who = seatsOn(position, field)
    .map((seat) => describePieces(position, names, seat, field))
    .join(", ");
  const state =
    holderOf(position, field) === undefined ? msg(str`blocked: ${who}`) : msg(str`peaceful: ${who}`);
  return [
    field,
    isHex(field) &&
      (isEmpty(position, field)
        ? msg(str`value ${value}: yields up to ${value} mana at once`)
        : msg(str`value ${value}`)),
    neighboursOf(position, field).length === 1 && msg("rim"),
    mana > 0 && msg(str`${mana} mana`),
    !isEmpty(position, field) && state,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** A threat to a leader. `isOwn` addresses the leader's player. */
export function describeThreat(names: Names, { by, kind, needsCrystal }: Threat, isOwn: boolean): string {
  const side = itemAt(names, by);
  const toPlayer = {
    attack: msg(str`${side} could attack your leader next turn.`),
    encircle: msg(str`${side} could encircle your leader next turn.`),
    uncover: msg(str`${side}'s next turn could leave your leader encircled by another side.`),
  };
  const toOthers = {
    attack: msg(str`${side} could attack this leader.`),
    encircle: msg(str`${side} could encircle this leader.`),
    uncover: msg(str`${side}'s turn could leave this leader encircled.`),
  };
  return sentences((isOwn ? toPlayer : toOthers)[kind], needsCrystal && msg("That takes a crystal turn."));
}

/** Who is pinned on a field, and the threats to the leaders there. */
export function describeWarnings(position: HextriPosition, names: Names, field: Field, you?: number): string {
  const warnings = seatsOn(position, field).flatMap((seat) => {
    const threat = sideOf(position, seat).leader === field && threatsIn(position)[seat]?.[0];
    return [
      isPinned(position, seat, field) && msg(str`${names[seat]} is pinned.`),
      threat && describeThreat(names, threat, seat === you),
    ];
  });
  return sentences(warnings);
}

/** Counts down the last fifth of the moves that may pass with no piece entering or falling. */
export function noProgressWarning(position: HextriPosition): string | undefined {
  const limit = quietLimit(position);
  return position.toMove !== null && position.quiet >= 0.8 * limit
    ? msg(str`Moves left unless a piece enters or falls: ${Math.max(0, limit - position.quiet)}`)
    : undefined;
}

export const howToScore = (): string =>
  msg("Fell a leader, in battle or by encircling it, to gain a duel point.");

export const describeGoal = (firstCapture: boolean): string =>
  firstCapture ? msg("The first duel point wins.") : msg("Most duel points win.");
