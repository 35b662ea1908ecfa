import { msg } from "@lit/localize";
import { check } from "../../../../engine/hextri/legality.ts";
import { formatMove, parseMove } from "../../../../engine/hextri/notation.ts";
import type { HextriPosition } from "../../../../engine/hextri/position.ts";
import { ok, refused, type Result } from "../../../../engine/result.ts";
import { unparsable } from "../../board/text-board.ts";
import { withPayer } from "./actions.ts";
import { explainRule } from "../text/refusals.ts";

/** The notation in either case. The field that pays may be left out, and is then chosen as on the board. */
export function readMove(position: HextriPosition, typed: string): Result<string> {
  const text = typed.replaceAll(/\s/g, "").replaceAll(/[−–]/g, "-").toLowerCase();
  const action = parseMove(text.replaceAll(/[lht]/g, (letter) => letter.toUpperCase()));
  if (!action)
    return unparsable(msg("That is not a move. Write it as the list below does, such as +H5 or H5-T19."));
  const move = action.pay ? action : withPayer(position, action);
  const rule = check(position, move);
  if (!rule) return ok(formatMove(move));
  // No payer was found, since no field holds enough.
  const code = rule.code === "payer-missing" ? "not-enough-mana" : rule.code;
  return refused({ code, message: explainRule(code) ?? rule.message });
}
