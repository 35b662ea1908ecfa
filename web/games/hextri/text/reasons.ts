// The review's reasons as sentences. engine/review/hextri/motifs.ts lists the themes and their figures.
import { msg, str } from "@lit/localize";
import { DIE } from "../../../../engine/hextri/battle.ts";
import type { ReasonSummary } from "../../../../engine/review/report.ts";
import type { Names } from "./position.ts";

export function describeReason({ theme, seat, figures }: ReasonSummary, names: Names): string {
  const [first = 0, second] = figures;
  const [side, victim] = [names[seat], names[first]];
  switch (theme) {
    case "encircling":
      return msg(str`${side} encircles ${victim}'s leader.`);
    case "attack":
      return second === DIE.length
        ? msg(str`${side} attacks ${victim}'s leader, which falls on any roll.`)
        : msg(str`${side} attacks ${victim}'s leader, which falls on ${second} of the 4 rolls.`);
    case "threat":
      return msg(str`${side} threatens ${victim}'s exposed leader.`);
    case "pin":
      return msg(str`${side} pins ${victim}'s leader.`);
    case "capture":
      return first === 1 ? msg(str`${side} wins a piece.`) : msg(str`${side} wins ${first} pieces.`);
    case "crystal":
      return msg(str`${side} gets to break a crystal.`);
    case "income":
      return msg(str`${side} can soon produce ${first} mana a turn instead of ${second}.`);
    case "pieces":
      return msg(str`${side} soon has ${first} pieces on the board instead of ${second}.`);
    default:
      return msg(str`${side} soon holds ${first} mana instead of ${second}.`);
  }
}

export const themeName = (theme: string): string | undefined =>
  ({
    encircling: msg("Encircling"),
    attack: msg("Attack on the leader"),
    threat: msg("Threat"),
    pin: msg("Pin"),
    capture: msg("Winning a piece"),
    crystal: msg("Crystal"),
  })[theme];
