// Today's puzzle, for its card and its page.
import { msg, str } from "@lit/localize";
import { dayOf, gameOfDay, streakOn, tacticOfDay } from "../../../engine/tactics/daily.ts";
import type { Tactic } from "../../../engine/tactics/tactic.ts";
import { dailyProgress } from "../../data/storage/daily-puzzle.ts";
import type { GameKit } from "../../games/kit.ts";

export interface DailyPuzzle {
  readonly day: number;
  readonly kit: GameKit;
  load(): Promise<Tactic>;
}

/** `undefined` if no game has tactics. */
export function todaysPuzzle(allKits: readonly GameKit[]): DailyPuzzle | undefined {
  const kits = allKits.filter(({ tactics }) => tactics);
  if (kits.length === 0) return undefined;
  const day = dayOf(Date.now());
  const kit = gameOfDay(kits, day);
  return { day, kit, load: async () => tacticOfDay((await kit.tactics?.()) ?? [], kits.length, day) };
}

export function describeStreak(day: number): string | undefined {
  const days = streakOn(day, dailyProgress().solved);
  if (days === 0) return undefined;
  return days === 1 ? msg("Streak: 1 day") : msg(str`Streak: ${days} days`);
}
