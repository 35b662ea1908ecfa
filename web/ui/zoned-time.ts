// Times that people in different time zones agree on. The service worker uses this too, so it takes the language.

/** Such as "Tuesday, Jan 5, 19:00 EST". The zone's name is that at the time itself, so it follows daylight saving. */
export const zonedTimeIn = (language: string, time: number): string =>
  new Date(time).toLocaleString(language, {
    weekday: "long",
    year: new Date(time).getFullYear() === new Date().getFullYear() ? undefined : "numeric",
    month: "short",
    day: "numeric",
    hour: "2-digit",
    minute: "2-digit",
    hourCycle: "h23",
    timeZoneName: "short",
  });

/** Such as "America/New York". */
export const timeZoneName = (): string =>
  new Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_", " ");

/** A time as the value of an `<input type="datetime-local">`. */
export function toLocalInput(time: number): string {
  const offsetMs = new Date(time).getTimezoneOffset() * 60_000;
  return new Date(time - offsetMs).toISOString().slice(0, 16);
}

/**
 * The time that such an input names. It is "skipped" if the clocks go forward over it, and the first of the two if they
 * go back over it.
 */
export function fromLocalInput(value: string): number | "skipped" | undefined {
  const time = /^\d{4}-/.test(value) ? new Date(value).getTime() : Number.NaN;
  if (Number.isNaN(time)) return undefined;
  return toLocalInput(time) === value.slice(0, 16) ? time : "skipped";
}
