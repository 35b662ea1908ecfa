import { html, type TemplateResult } from "lit";
import { range } from "../../../engine/lists.ts";

/** A list up to this long stays in one piece. */
const LONG = 120;
const ROWS_A_PART = 12;

/** A long list comes in parts, of which the browser lays out only those in view. Its styles are in move-list.css. */
export function longList(label: string, rows: readonly unknown[]): TemplateResult[] {
  const size = rows.length > LONG ? ROWS_A_PART : LONG;
  return range(Math.ceil(rows.length / size)).map(
    (part) =>
      html`<ol class=${rows.length > LONG ? "part" : ""} aria-label=${label}>
        ${rows.slice(part * size, (part + 1) * size)}
      </ol>`,
  );
}
