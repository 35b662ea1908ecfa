import { msg } from "@lit/localize";
import type { Level } from "../../../engine/bots/levels.ts";

export function describeLevel(level: Level): string {
  return {
    1: msg("A beginner, who minds its own plans and overlooks yours."),
    2: msg("Sees what is on the board, but not what comes next."),
    3: msg("Thinks the obvious moves through."),
    4: msg("A regular, who looks well ahead."),
    5: msg("The best that the computer can do."),
  }[level];
}
