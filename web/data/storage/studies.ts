import * as z from "zod/mini";
import { BrowserStore } from "./browser-store.ts";

const SavedStudy = z.object({
  /** The page that opens it, which is also its key. */
  path: z.string(),
  /** The text of its record. */
  text: z.string(),
  savedAt: z.number(),
});
export type SavedStudy = z.infer<typeof SavedStudy>;

export const studies = new BrowserStore("study", SavedStudy);

/** A record that is still being typed. */
export const drafts = new BrowserStore("draft", z.object({ text: z.string() }));
