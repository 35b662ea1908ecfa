// What becomes of a game that is unfinished at its deadline. engine/championship/overdue.ts has these rules as code.
import { msg, str } from "@lit/localize";
import { GRACE_DAYS, IDLE_DAYS } from "../../../engine/championship/constants.ts";

/** One line for entrants. */
export const deadlineLine = (): string =>
  msg(
    str`At the deadline the organiser decides unplayed games, or the site does ${GRACE_DAYS} days later. A player who has neither taken their seat nor proposed a time forfeits to one who has.`,
  );

/** All the rules by which the site suggests and decides, a paragraph each. */
export const deadlineRules = (): string[] => [
  msg(
    "If only one player came at the agreed time, the other forfeits. Otherwise, whoever has neither taken their seat nor proposed a time since the pairing's last game forfeits to one who has. If both have, the game goes to the only one who was in their seat at the deadline. If none of this separates them, both forfeit.",
  ),
  msg(
    str`A game in play is left to its clock. If it has none, the player to move forfeits after ${IDLE_DAYS} days without a move. While a live game lasts, the pairing's other games wait.`,
  ),
];
