// The server and the client each have their own build of csv-stringify, and give it these options.
import type { Options } from "csv-stringify/browser/esm/sync";
import { spreadsheetFormatOf } from "./format.ts";
import { textEscaperFor } from "./text.ts";

/** A string stays text. A `day` is written like 2026-01-31, which every spreadsheet reads as a date. */
export type Cell = string | number | { readonly day: string } | undefined;

/** The byte-order mark makes Excel read UTF-8. Text that looks like a formula gets a leading apostrophe. */
export const PLAIN_CSV_OPTIONS = { bom: true, escape_formulas: true, record_delimiter: "windows" } as const;

export function csvOptionsFor(locale: string): Options {
  const { decimalMark, separator } = spreadsheetFormatOf(locale);
  const escape = textEscaperFor(locale);
  return {
    ...PLAIN_CSV_OPTIONS,
    delimiter: separator,
    cast: {
      // LibreOffice offers to split at commas and semicolons alike.
      string: (text) => ({ value: escape(text), quoted: /[,;]/.test(text) }),
      number: (number) => String(number).replace(".", decimalMark),
      object: ({ day }) => String(day),
    },
  };
}
