import * as z from "zod/mini";
import { BrowserStore } from "./browser-store.ts";

const SavedStudy = z.object({
  /** The page that opens it, which is also its key. */
  path: z.string(),
  /** A record. */
  text: z.string(),
  savedAt: z.number(),
});
export type SavedStudy = z.infer<typeof SavedStudy>;

export const studies = new BrowserStore("study", SavedStudy);

export const saveStudy = (path: string, text: string): void =>
  studies.set(path, { path, text, savedAt: Date.now() });

/** What is being typed in, and is no record yet. */
export const drafts = new BrowserStore("draft", z.object({ text: z.string() }));
