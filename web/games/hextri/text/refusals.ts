import { msg } from "@lit/localize";
import type { RuleCode } from "../../../../engine/hextri/legality.ts";

/** Each refusal states the rule that was broken, because that is how most players learn the rules. */
const RULES: Readonly<Record<RuleCode, () => string>> = {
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
  "no-such-field": () => msg("That field is not on this board."),
  "open-first": () => msg("Place your leader first."),
  "already-opened": () => msg("Your leader is already on the board."),
  "not-a-hex": () => msg("That can only be done on a HEX."),
  "not-your-field": () => msg("You have no piece there."),
  "hex-blocked": () => msg("A HEX with several sides on it is blocked, and yields nothing."),
  "no-piece-there": () => msg("You have no ordinary piece there."),
  "leader-not-there": () => msg("Your leader is not there."),
  "already-acted": () => msg("In a crystal turn each piece acts only once."),
  "own-side": () => msg("You cannot attack your own side."),
  "no-defender": () => msg("You can only attack a side that stands on the same HEX."),
  "stake-out-of-range": () => msg("An attack costs 1, 2 or 3 mana."),
  "no-crystal": () => msg("A crystal takes 9 mana on one HEX."),
  "nothing-could-follow": () => msg("None of your pieces could act in a crystal turn."),
  "not-in-crystal-turn": () => msg("In a crystal turn, pieces can only step, enter and attack."),
  "no-crystal-turn": () => msg("There is no crystal turn to end."),
  "act-first": () => msg("Make one action before you end the crystal turn."),
  "payer-missing": () => msg("That costs mana, and needs a field to pay."),
  "nothing-to-pay": () => msg("That is free, and needs no field to pay."),
  "crystal-pays": () => msg("In a crystal turn only the crystal pays."),
  "payer-not-peaceful": () => msg("Only a field where your side stands alone can pay."),
};

export const explainRule = (code: string): string | undefined =>
  Object.hasOwn(RULES, code) ? RULES[code as RuleCode]() : undefined;
