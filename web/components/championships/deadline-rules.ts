// What becomes of a game that is unfinished at its deadline. engine/championship/overdue.ts has these rules as code.
import { msg, str } from "@lit/localize";
import { GRACE_DAYS, IDLE_DAYS } from "../../../engine/championship/constants.ts";

/** One line for entrants. */
export const deadlineLine = (): string =>
  msg(
    str`At the deadline the organiser decides unplayed games, or the site does ${GRACE_DAYS} days later. A player who has not shown up, proposed a time or agreed to one forfeits to one who has.`,
  );

/** All the rules by which the site suggests and decides, a paragraph each. */
export const deadlineRules = (): string[] => [
  msg(
    "If only one player showed up within half an hour of the agreed time, the other forfeits. Otherwise, whoever has not shown up, proposed a time or agreed to one since the pairing's last game forfeits to one who has. If both have, the game goes to the only one who showed up in the last half hour before the deadline. If none of this separates them, both forfeit.",
  ),
  msg(
    "Showing up means pressing “I am ready”, or having your seat in a game without that button. A proposal that was withdrawn does not count. A time that was called off counts only for the player who did not call it off.",
  ),
  msg(
    str`A game in play is left to its clock. If it has none, the player to move forfeits after ${IDLE_DAYS} days without a move. While a live game lasts, the pairing's other games wait.`,
  ),
];
