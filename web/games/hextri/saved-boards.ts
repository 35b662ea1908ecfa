import * as z from "zod/mini";
import { Hexes } from "../../../engine/hextri/options.ts";
import { BrowserStore } from "../../data/storage/browser-store.ts";
import { language } from "../../ui/locale.ts";

const SavedBoard = z.object({
  name: z.string(),
  hexes: Hexes,
});
/** A board drawn in the editor. It is stored under its name, and may be unfinished. */
export type SavedBoard = z.infer<typeof SavedBoard>;

export const savedBoards = new BrowserStore("hextri-board", SavedBoard);

export const listSavedBoards = (): SavedBoard[] =>
  savedBoards.all().toSorted((a, b) => a.name.localeCompare(b.name, language(), { numeric: true }));
