// What the site says about a HEX-TRI position. Moves are told in narration.ts, refusals in refusals.ts, and the end in endings.ts.
import { msg, str } from "@lit/localize";
import { isHex, type Field } from "../../../engine/hextri/board.ts";
import { holderOf, isEmpty, seatsOn } from "../../../engine/hextri/fields.ts";
import { manaOn, neighboursOf, sideOf, valueOf } from "../../../engine/hextri/position.ts";
import type { Colour, HextriPosition, Opening } from "../../../engine/hextri/position.ts";
import type { Threat } from "../../../engine/hextri/threats.ts";
import { countOf } from "../../../engine/lists.ts";
import { colourOf } from "./piece-art.ts";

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

export const sideName = (position: HextriPosition, seat: number): string =>
  colourName(colourOf(position, seat));

export function task(position: HextriPosition, toThePlayer: boolean): string {
  const { toMove, crystal, opening } = position;
  if (crystal) return toThePlayer ? msg("Crystal turn: each piece may act once") : msg("Crystal turn");
  if (toMove !== null && sideOf(position, toMove).leader === null) {
    if (!toThePlayer) return msg("Leader to place");
    return opening ? msg("Place your leader") : msg("Pick an opening for everyone");
  }
  return toThePlayer ? msg("Make one action") : msg("One action to make");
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

function presence(position: HextriPosition, seat: number, field: Field): string {
  const { leader, pieces } = sideOf(position, seat);
  const [side, count] = [sideName(position, seat), countOf(pieces, field)];
  if (leader !== field) return `${side} ${count}`;
  return count > 0 ? msg(str`${side}'s leader + ${count}`) : msg(str`${side}'s leader`);
}

/** All that a field shows, in words. */
export function describeField(position: HextriPosition, field: Field): string {
  const [mana, value] = [manaOn(position, field), valueOf(position, field)];
  const who = seatsOn(position, field)
    .map((seat) => presence(position, seat, field))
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

function threatWords(side: string, kind: Threat["kind"], toThePlayer: boolean): string {
  switch (kind) {
    case "attack":
      return toThePlayer
        ? msg(str`${side} could attack your leader next turn.`)
        : msg(str`${side} could attack this leader.`);
    case "encircle":
      return toThePlayer
        ? msg(str`${side} could encircle your leader next turn.`)
        : msg(str`${side} could encircle this leader.`);
    case "uncover":
      return toThePlayer
        ? msg(str`${side}'s next turn could leave your leader encircled by another side.`)
        : msg(str`${side}'s turn could leave this leader encircled.`);
  }
}

/** A threat to a leader, said to its player or about it. */
export function describeThreat(position: HextriPosition, threat: Threat, toThePlayer: boolean): string {
  const words = threatWords(sideName(position, threat.by), threat.kind, toThePlayer);
  return threat.needsCrystal ? `${words} ${msg("That takes a crystal turn.")}` : words;
}

export const howToScore = (): string =>
  msg("Fell a leader, in battle or by encircling it, to gain a duel point.");

export const describeGoal = (firstCapture: boolean): string =>
  firstCapture ? msg("The first duel point wins.") : msg("Most duel points win.");
