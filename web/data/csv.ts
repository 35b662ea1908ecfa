import { stringify } from "csv-stringify/browser/esm/sync";
import { csvOptionsFor, type Cell } from "../../engine/spreadsheets/csv-options.ts";
import { spreadsheetFormatOf } from "../../engine/spreadsheets/format.ts";
import { browserLocale } from "./browser-locale.ts";

/** A file for the reader's spreadsheet. It has semicolons if the browser's locale or the page's language does. */
export function csvFile(rows: Cell[][], pageLanguage: string): Blob {
  const locale = spreadsheetFormatOf(browserLocale()).separator === ";" ? browserLocale() : pageLanguage;
  return new Blob([stringify(rows, csvOptionsFor(locale))], { type: "text/csv;charset=utf-8" });
}
