import * as z from "zod/mini";
import { BrowserStore } from "./browser-store.ts";

const ID = "days";

/** Days are counted as `dayOf` does. */
const DailyProgress = z.object({
  /** The days whose puzzle was solved without seeing the solution. */
  solved: z.array(z.int()),
  /** The last day on which the solution was shown. */
  revealed: z.optional(z.int()),
});
type DailyProgress = z.infer<typeof DailyProgress>;

export const dailyPuzzles = new BrowserStore("daily-puzzle", DailyProgress);

export const dailyProgress = (): DailyProgress => dailyPuzzles.get(ID) ?? { solved: [] };

export const markDayRevealed = (day: number): void =>
  dailyPuzzles.set(ID, { ...dailyProgress(), revealed: day });

export function markDaySolved(day: number): void {
  const { solved, revealed } = dailyProgress();
  if (!solved.includes(day)) dailyPuzzles.set(ID, { solved: [...solved, day], revealed });
}
