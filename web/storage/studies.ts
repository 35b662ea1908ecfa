import * as v from "valibot";
import { Shelf } from "./shelf.ts";

const SavedStudy = v.object({
  /** The page that opens it, which is also its key. */
  path: v.string(),
  /** A record. */
  text: v.string(),
  savedAt: v.number(),
});
export type SavedStudy = v.InferOutput<typeof SavedStudy>;

export const studies = new Shelf("study", SavedStudy);

export const saveStudy = (path: string, text: string): void =>
  studies.set(path, { path, text, savedAt: Date.now() });

/** What is being typed in, and is no record yet. */
export const drafts = new Shelf("draft", v.object({ text: v.string() }));
