import { execFileSync } from "node:child_process";
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { expect, test } from "vitest";
import { csvOptionsFor } from "../../engine/spreadsheets/csv-options.ts";
import { isLanguageTag } from "../../engine/spreadsheets/format.ts";
import { ROOT } from "../support/site.ts";

const line = (cells, locale) => stringify([cells], csvOptionsFor(locale)).slice(1, -2);

test.each([
  ["10.3,12345.5", ["en", "en-GB", "ja", "hi-u-nu-deva", "en-u-nu-arab", "es-MX", "bn", "xx", "und", "tlh"]],
  ["10,3;12345,5", ["hu", "HU-hu", "de", "fr-CA", "pt-BR", "en-DE", "hu-u-nu-arab", "de-u-nu-thai", "ar-MA"]],
  ["10.3;12345.5", ["de-CH", "it-CH", "de-LI", "gsw", "ar", "ar-EG", "ar-u-nu-arab", "fa", "fa-IR"]],
])("numbers are written %s for %j", (expected, locales) => {
  expect(locales.map((locale) => line([10.3, 12345.5], locale))).toEqual(locales.map(() => expected));
});

test("an unknown locale is English, whatever this computer's own is", () => {
  const script = `import { spreadsheetFormatOf } from "./engine/spreadsheets/format.ts";
    console.log((0.5).toLocaleString("xx"), spreadsheetFormatOf("xx").decimalMark);`;
  const options = { cwd: ROOT, env: { ...process.env, LC_ALL: "hu_HU.UTF-8" }, encoding: "utf8" };
  expect(execFileSync(process.execPath, ["--import=tsx", "--input-type=module", "-e", script], options)).toBe(
    "0,5 .\n",
  );
});

test("only a well-formed tag is a locale", () => {
  expect(["hu_HU", "h", "hu-", "en,hu", "12", " hu", "x".repeat(9)].filter(isLanguageTag)).toEqual([]);
});

const VALUES = [
  "10.3|10,3|1/2|007|1e5|1E+5|50%|$5|(5)|5 Ft|CHF 5|１２|٣|12:30|5 PM",
  "2026-01-31|Jan 5|March1|Sept-2|3 May|március 15|2020.VIII.20|TRUE|false|Igaz",
  "#N/A|#REF!|=1+1|+36|-Cy|@Bo|＝1|'t Hooft",
].flatMap((names) => names.split("|"));
const TEXTS = "Ada|Guest 12|P1|R2D2|May|Mario 64|50 Cent|Vero|#1e55|#0007|007 #1234|🙂1".split("|");

test.each(["en", "hu"])(
  "in %s, a name that could pass for a value gets an apostrophe, and no other does",
  (locale) => {
    const read = (cells) => parse(line(cells, locale), { delimiter: locale === "hu" ? ";" : "," })[0];
    expect(read(VALUES)).toEqual(VALUES.map((name) => `'${name}`));
    expect(read(TEXTS)).toEqual(TEXTS);
  },
);

test("the months and the truth values of the reader's own language count too", () => {
  expect(line(["Wahr", "Dezember 5"], "de")).toBe("'Wahr;'Dezember 5");
  expect(line(["Wahr", "Dezember 5"], "en")).toBe("Wahr,Dezember 5");
});

test("text with either separator is quoted, and a day is not escaped", () => {
  expect(line(["a,b", "a;b", 'a"b', undefined, { day: "2026-01-31" }], "hu")).toBe(
    '"a,b";"a;b";"a""b";;2026-01-31',
  );
});
