// The replay's position, as the page's address holds it.
import { numberInAddress, replaceAddressSoon } from "../../ui/navigation.ts";

export const moveInAddress = (): number | undefined => numberInAddress("move");

/** `line` says which variation it lies in. */
export function putMoveInAddress(move: number | undefined, line?: string): void {
  const url = new URL(location.href);
  for (const name of ["play", "review", "line"]) url.searchParams.delete(name);
  if (move === undefined) url.searchParams.delete("move");
  else url.searchParams.set("move", String(move));
  if (line) url.searchParams.set("line", line);
  replaceAddressSoon(url);
}

/** `?play` starts a replay at once, and `?review` a review. They give way to `?move=N` as soon as that begins. */
export const addressHasFlag = (what: "play" | "review"): boolean =>
  new URLSearchParams(location.search).has(what);

export const lineInAddress = (): string => new URLSearchParams(location.search).get("line") ?? "";
