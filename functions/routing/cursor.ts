// A cursor says where the next page of an answer starts. An answer can hold several lists, such as the lobby's
// offers and its games in progress, so a cursor has one start for each. An empty start means that a list has ended.
import * as z from "zod/mini";
import { described } from "../../engine/protocol/described.ts";

/** A decoded cursor. It is `undefined` for the first page. */
export type PageStarts = readonly string[] | undefined;

const decode = (text: string): string => Buffer.from(text, "base64url").toString("latin1");

/** Starts are ASCII, and short enough for a sort key. */
const isCursor = (text: string): boolean => /^[\w-]{8,1200}$/.test(text) && /^[ -~\n]+$/.test(decode(text));

/** The query of a route that answers in pages. */
export const PageQuery = z.object({
  cursor: described(
    "The `cursor` of the previous page.",
    z.optional(
      z.pipe(
        z.string().check(z.refine(isCursor, "expected the cursor of an earlier answer")),
        z.transform((text): PageStarts => decode(text).split("\n")),
      ),
    ),
  ),
});

/** The cursor for these starts, unless every list has ended. */
export const encodeCursor = (...starts: readonly (string | undefined)[]): string | undefined =>
  starts.some(Boolean) ? Buffer.from(starts.join("\n")).toString("base64url") : undefined;
