// The rules that can be broken by taking a piece to a field. A game opens without the rest, which are in refusals.ts.
import { msg } from "@lit/localize";
import type { RuleCode } from "../../../engine/hextri/legality.ts";

export const BOARD_RULES = {
  "not-an-opening": () => msg("A leader starts on a rim TRI, or on a HEX of value 1 or 2."),
  "other-opening": () => msg("Everyone opens the way the first player did."),
  "no-room-for-opening": () => msg("This board has too few such fields for everyone to open there."),
  "field-taken": () => msg("Another leader has opened there."),
  "rim-closed": () => msg("Another leader stands by the same HEX, and could encircle yours at once."),
  pinned: () => msg("Your last piece on a blocked HEX is pinned: it cannot leave."),
  "not-a-neighbour": () => msg("A step goes from a HEX to a TRI on its side, or from a TRI to a HEX."),
  "tri-occupied": () => msg("A TRI holds only one piece."),
  "back-to-start": () => msg("The leader's two steps may not end where they began."),
  "reserve-empty": () => msg("Your reserve is empty."),
  "not-a-rim-tri": () => msg("New pieces enter on a rim TRI: one that touches a single HEX."),
  "not-enough-mana": () => msg("That costs mana, and you have too little to spend."),
} satisfies Partial<Record<RuleCode, () => string>>;

export const explainBoardRule = (code: string): string | undefined =>
  Object.hasOwn(BOARD_RULES, code) ? BOARD_RULES[code as keyof typeof BOARD_RULES]() : undefined;
