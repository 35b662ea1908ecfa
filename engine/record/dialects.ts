import { hextriDialect } from "../hextri/dialect.ts";
import { tantrixDialect } from "../tantrix/dialect.ts";
import type { Dialect } from "./dialect.ts";

const DIALECTS: readonly Dialect[] = [tantrixDialect, hextriDialect];

export function dialectOf(game: string): Dialect {
  const dialect = DIALECTS.find((each) => each.game === game);
  if (!dialect) throw new Error(`A game of ${game} cannot be written down`);
  return dialect;
}

const SIDES = new Map(
  Object.entries({ R: "Red", B: "Blue", Y: "Yellow", G: "Green", P: "Purple", O: "Orange" }),
);

export const ALL_SIDES: readonly string[] = [...SIDES.values()];

/** The name of a colour's player in a record. It is English in every locale. */
export const sideOf = (colour: string): string => SIDES.get(colour) ?? colour;
