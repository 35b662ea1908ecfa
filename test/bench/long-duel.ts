import { isHex } from "../../engine/hextri/board.ts";
import { occupiedFields } from "../../engine/hextri/fields.ts";
import { PIECES } from "../../engine/hextri/position.ts";
import { hextri } from "../../engine/hextri/rules.ts";

export const LONG_GAME = 1000;

/** Sides that keep the peace, and bring their pieces in slowly enough never to reach the limit on quiet moves. */
export function peacefulMove(position, pick, length = LONG_GAME) {
  const others = position.sides.filter((_, seat) => seat !== position.toMove).flatMap(occupiedFields);
  const moves = hextri
    .legalMoves(position)
    .filter(({ type, to }) => (type === "open" ? isHex(to) : !others.includes(to)));
  const isDue = position.quiet > length / (PIECES * position.sides.length);
  const wanted = [isDue ? "enter" : pick(["produce", "step"]), "produce"];
  const type = wanted.find((each) => moves.some((move) => move.type === each)) ?? moves[0].type;
  return hextri.formatMove(pick(moves.filter((each) => each.type === type)));
}
