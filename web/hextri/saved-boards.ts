import * as v from "valibot";
import { Hexes } from "../../engine/hextri/options.ts";
import { language } from "../shell/locale.ts";
import { Shelf } from "../storage/shelf.ts";

const SavedBoard = v.object({
  name: v.string(),
  hexes: v.pipe(
    v.unknown(),
    v.transform((hexes) => Hexes.parse(hexes)),
  ),
});
/** A board drawn in the editor. It is kept under its name, and may be unfinished. */
export type SavedBoard = v.InferOutput<typeof SavedBoard>;

export const savedBoards = new Shelf("hextri-board", SavedBoard);

export const listSavedBoards = (): SavedBoard[] =>
  savedBoards.all().toSorted((a, b) => a.name.localeCompare(b.name, language(), { numeric: true }));
