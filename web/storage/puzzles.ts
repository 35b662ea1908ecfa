import * as v from "valibot";
import { Shelf } from "./shelf.ts";

const Progress = v.object({
  /** The puzzle's, which is also the key. */
  id: v.string(),
  /** The tiles on the table, as moves. */
  laid: v.array(v.string()),
  /** How many hints this attempt has had. */
  hints: v.number(),
  /** The player's latest solution. Starting again does not take it away. */
  solution: v.optional(v.array(v.string())),
  savedAt: v.number(),
});
type Progress = v.InferOutput<typeof Progress>;

export const puzzleProgress = new Shelf("puzzle", Progress);
