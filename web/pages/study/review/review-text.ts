// Texts and signs for a review's findings.
import { msg, str } from "@lit/localize";
import { html, nothing, type TemplateResult } from "lit";
import { itemAt } from "../../../../engine/lists.ts";
import type { Timeline } from "../../../../engine/match/timeline.ts";
import type { Grade, Review, Slip, Verdict } from "../../../../engine/review/report.ts";
import { formatNumber } from "../../../ui/locale.ts";

export const gradeName = (grade: Grade): string =>
  ({ inaccuracy: msg("Inaccuracy"), mistake: msg("Mistake"), blunder: msg("Blunder") })[grade];

const GRADE_SIGNS: Readonly<Record<Grade, string>> = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** Its styles are in grade.css. */
export const gradeSign = (grade: Grade): TemplateResult =>
  html`<span class="grade ${grade}" role="img" aria-label=${gradeName(grade)} title=${gradeName(grade)}
    >${GRADE_SIGNS[grade]}</span
  >`;

export function verdictSign(verdict: Verdict | undefined): unknown {
  if (verdict?.slip) return gradeSign(verdict.slip.grade);
  return verdict?.exact ? html`<span class="exact">${msg("exact")}</span>` : nothing;
}

export const percent = (share: number): string =>
  formatNumber(share, { style: "percent", maximumFractionDigits: 0 });

const signed = (number: number): string =>
  formatNumber(number, { signDisplay: "exceptZero", maximumFractionDigits: 0 }).replace("-", "−");

/** A change in winning chances, in percentage points. */
export const points = (share: number): string => signed(100 * share);

/** What a slip cost. */
export const describeSlip = ({ chances }: Slip, exact: Verdict["exact"]): string =>
  exact
    ? msg(str`Exact: the final margin falls from ${signed(exact.best)} to ${signed(exact.played)}`)
    : msg(str`Winning chances fall from ${percent(chances.better)} to ${percent(chances.played)}`);

/** The review's remark for the status line, in the position after `at` moves. */
export function remarkAt(
  review: Review | undefined,
  { moves }: Timeline,
  at: number,
  names: readonly string[],
): string | undefined {
  const nameAt = (index: number): string => itemAt(names, itemAt(moves, index).event.seat);
  const [last, next] = [review?.verdicts[at - 1], review?.verdicts[at]];
  if (next?.slip) return msg(str`${nameAt(at)} had a better move`);
  if (last?.slip) return `${gradeName(last.slip.grade)} · ${describeSlip(last.slip, last.exact)}`;
  if (!next?.exact) return undefined;
  const margin = next.exact.best;
  if (margin === 0) return msg("Exact: best play draws");
  return margin > 0
    ? msg(str`Exact: ${nameAt(at)} wins by ${margin}`)
    : msg(str`Exact: ${nameAt(at)} loses by ${-margin}`);
}
