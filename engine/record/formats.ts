import { hextriRecordFormat } from "../hextri/record-format.ts";
import { tantrixRecordFormat } from "../tantrix/record-format.ts";
import type { RecordFormat } from "./format.ts";

export const RECORD_FORMATS: readonly RecordFormat[] = [tantrixRecordFormat, hextriRecordFormat];

export function recordFormatOf(game: string): RecordFormat {
  const format = RECORD_FORMATS.find((each) => each.game === game);
  if (!format) throw new Error(`A game of ${game} cannot be written down`);
  return format;
}

const SIDES = new Map(
  Object.entries({ R: "Red", B: "Blue", Y: "Yellow", G: "Green", P: "Purple", O: "Orange" }),
);

export const SIDE_NAMES: readonly string[] = [...SIDES.values()];

/** The name of a colour's player in a record. It is English in every locale. */
export const sideName = (colour: string): string => SIDES.get(colour) ?? colour;
