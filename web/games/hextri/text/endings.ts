// Why a game ended, who won it and on what grounds.
import { msg, str } from "@lit/localize";
import { sideOf, type HextriPosition } from "../../../../engine/hextri/position.ts";
import { decidedBy, places } from "../../../../engine/hextri/scoring.ts";
import { itemAt } from "../../../../engine/lists.ts";
import { listOf } from "../../../ui/locale.ts";
import { sentences } from "../../../ui/sentences.ts";
import type { Names } from "./position.ts";

export const explainScore = ({ fallen }: HextriPosition, seat: number): string =>
  fallen.includes(seat) ? msg("Leader fell") : msg("Leader stands");

function whyItEnded(position: HextriPosition, names: Names): string | undefined {
  const { sides, fallen, left = [], stalled, quiet } = position;
  const reason = decidedBy(position);
  if (stalled !== null) return msg("Nobody has an action left.");
  if (!reason) return msg(str`${quiet} moves passed without a piece entering or falling.`);
  // A position does not say whether a player resigned or ran out of time, so the page says that.
  if (left.includes(itemAt(fallen, -1))) return undefined;
  if (reason === "first-capture") return msg("The first duel point decides.");
  if (reason === "lead") return msg("Nobody can catch up on duel points.");
  return fallen.length === sides.length
    ? msg("The last two leaders fell in one battle.")
    : msg(str`${names[itemAt(fallen, -1)]}'s leader has fallen.`);
}

function whoWon(position: HextriPosition, names: Names): unknown[] {
  const { fallen, left = [] } = position;
  const [winners = [], [second] = []] = places(position);
  const points = (seat: number): number => sideOf(position, seat).points;
  const winner = listOf(winners.map((seat) => itemAt(names, seat)));
  const best = points(itemAt(winners, 0));
  const runnerUp = second === undefined || left.includes(second) ? undefined : second;
  const isTie = runnerUp !== undefined && points(runnerUp) === best;
  const tieBreak =
    isTie &&
    (fallen.includes(runnerUp)
      ? msg(str`${names[runnerUp]} has as many duel points, but their leader fell earlier.`)
      : msg(str`${names[runnerUp]} has as many duel points, but made the last move.`));
  const leavers =
    left.some((seat) => points(seat) > 0 && points(seat) >= best) && msg("Whoever leaves ranks last.");

  if (winners.length > 1)
    return [msg(str`${winner} share first place, level on duel points.`), tieBreak, leavers];
  if (runnerUp === undefined) return [msg(str`${winner} wins as the last player left.`)];
  return isTie
    ? [msg(str`${winner} wins on a tie-break.`), tieBreak, leavers]
    : [msg(str`${winner} wins on duel points, ${best} to ${points(runnerUp)}.`), leavers];
}

/** The page explains a game that was stopped, and a game of two that one player left. */
export function explainEnd(position: HextriPosition, names: Names): string | undefined {
  const { sides, left = [], stopped } = position;
  if (stopped || (sides.length === 2 && left.length > 0)) return undefined;
  return sentences(whyItEnded(position, names), whoWon(position, names));
}
