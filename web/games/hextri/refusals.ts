import { msg } from "@lit/localize";
import type { RuleCode } from "../../../engine/hextri/legality.ts";
import { BOARD_RULES } from "./board-refusals.ts";

/** Each refusal says the rule behind it, since that is how most players will learn it. */
const RULES: Readonly<Record<RuleCode, () => string>> = {
  ...BOARD_RULES,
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
