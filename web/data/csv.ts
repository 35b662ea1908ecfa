import { stringify } from "csv-stringify/browser/esm/sync";

/** Where the comma is the decimal sign, spreadsheets expect a semicolon between columns. */
const hasDecimalComma = (locale: string): boolean => (0.5).toLocaleString(locale).includes(",");

/** A file for the reader's spreadsheet. Text that looks like a formula stays text, and the byte-order mark makes Excel read UTF-8. */
export function csvFile(rows: (string | number | undefined)[][], pageLanguage: string): Blob {
  const delimiter = [pageLanguage, navigator.language].some(hasDecimalComma) ? ";" : ",";
  const text = stringify(rows, { bom: true, delimiter, escape_formulas: true, record_delimiter: "windows" });
  return new Blob([text], { type: "text/csv;charset=utf-8" });
}
