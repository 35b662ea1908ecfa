// Dates and times, in the page's language.
import { language } from "./locale.ts";
import { zonedTimeIn } from "./zoned-time.ts";

export const dayOf = (time: number): string =>
  new Date(time).toLocaleDateString(language(), { dateStyle: "medium" });

export const timeOf = (time: number): string =>
  new Date(time).toLocaleTimeString(language(), { hourCycle: "h23" });

export const dayAndTimeOf = (time: number): string =>
  new Date(time).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short", hourCycle: "h23" });

/** With the weekday and the name of the reader's time zone. */
export const zonedTimeOf = (time: number): string => zonedTimeIn(language(), time);

/** The name of a month that is given as 2026-03. */
export const monthOf = (month: string): string =>
  new Date(month).toLocaleDateString(language(), { month: "long", year: "numeric", timeZone: "UTC" });
