// How a finished duel is explained.
import { msg, str } from "@lit/localize";
import type { HextriPosition } from "../../../engine/hextri/position.ts";
import { decidedBy, places, scores } from "../../../engine/hextri/scoring.ts";
import { itemAt } from "../../../engine/lists.ts";
import { describeGoal, sideName } from "./words.ts";

export const explainScore = ({ fallen }: HextriPosition, seat: number): string =>
  fallen.includes(seat) ? msg("Leader fell") : msg("Leader stands");

export function explainEnd(position: HextriPosition): string | undefined {
  const { fallen, left = [], stalled, quiet } = position;
  const reason = decidedBy(position);
  // Where a resignation has ended the game, the page says so itself.
  if (left.some((seat) => seat === stalled || (reason && seat === fallen.at(-1)))) return undefined;
  if (stalled !== null) {
    return msg(
      str`Nobody has an action left. ${sideName(position, stalled)} brought that about, and loses a tie.`,
    );
  }
  if (!reason) return msg(str`${quiet} moves passed without a piece entering or falling.`);
  const [first, second] = places(position)
    .flat()
    .map((seat) => scores(position)[seat]);
  if (first === second) return msg("Level on duel points: the leader that stayed longer wins.");
  if (reason === "first-capture") return msg("The first duel point decides.");
  if (reason === "lead") return msg("Nobody can catch up on duel points.");
  const last = sideName(position, itemAt(fallen, -1));
  return position.sides.length === 2 ? msg(str`${last}'s leader has fallen.`) : describeGoal(false);
}
