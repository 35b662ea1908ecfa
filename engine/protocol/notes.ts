import * as z from "zod/mini";
import { described } from "./described.ts";
import type { TypeOf } from "./fields.ts";
import { LIMITS } from "./limits.ts";
import { hasLength, isPlainText } from "./text.ts";

export const NewNotes = z.object({
  text: z.string().check(hasLength(0, LIMITS.noteCharacters), isPlainText),
  version: described(
    "That of the notes which these replace. Leave it out if there are none yet.",
    z.optional(z.string().check(z.maxLength(64))),
  ),
});
export type NewNotes = TypeOf<typeof NewNotes>;

export const Notes = z.object({
  text: z.string(),
  version: described("It changes with each save, and is missing before the first.", z.optional(z.string())),
  erasedAt: described(
    "Only when fetched: the time of your last erasure. Discard unsent text that is older.",
    z.optional(z.number()),
  ),
});
export type Notes = TypeOf<typeof Notes>;
