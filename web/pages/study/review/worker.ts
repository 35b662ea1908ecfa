// Runs a review in a worker. Terminating the worker cancels it.
import { expose } from "comlink";
import type { GameToReview, Review } from "../../../../engine/review/report.ts";
import { reviewOf } from "../../../../engine/review/review.ts";

/** More reports than this would only keep the page busy. */
const REPORT_MS = 200;

export function review(game: GameToReview, report: (review: Review) => void): void {
  let due = 0;
  for (const found of reviewOf(game)) {
    if (found.progress < 1 && performance.now() < due) continue;
    report(found);
    due = performance.now() + REPORT_MS;
  }
}

expose(review);
