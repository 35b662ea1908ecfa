// How the spreadsheets of a locale expect the numbers and the columns of a CSV file.

export interface SpreadsheetFormat {
  readonly decimalMark: string;
  readonly separator: string;
}

/** Windows gives these a semicolon as the list separator, even with a decimal point. `Intl` has no list separator. */
const WITH_SEMICOLON = { regions: ["CH", "LI"], languages: ["ar", "fa"] };

export function isLanguageTag(text: string): boolean {
  try {
    return Intl.getCanonicalLocales(text).length === 1;
  } catch {
    return false;
  }
}

/** For `Intl`, which would otherwise take this computer's own locale in place of an unknown one. */
export const orEnglish = (locale: string): string[] => [locale, "en"];

export function spreadsheetFormatOf(locale: string): SpreadsheetFormat {
  // Spreadsheets read Latin digits, so the mark is the one that goes with those, whatever the tag asks for.
  const parts = new Intl.NumberFormat(orEnglish(locale), { numberingSystem: "latn" }).formatToParts(0.5);
  const decimalMark = parts.find(({ type }) => type === "decimal")?.value === "," ? "," : ".";
  const { language, region = "" } = new Intl.Locale(locale).maximize();
  const hasSemicolon =
    decimalMark === "," ||
    WITH_SEMICOLON.regions.includes(region) ||
    WITH_SEMICOLON.languages.includes(language);
  return { decimalMark, separator: hasSemicolon ? ";" : "," };
}
