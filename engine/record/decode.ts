import { encodingOf } from "../encoding.ts";
import { LIMITS } from "../protocol/limits.ts";
import { ok, refused, type Result } from "../result.ts";
import { TOO_LARGE } from "./tokenize.ts";

// Every host has it, but the engine's types are those of the language alone.
declare const TextDecoder: new (
  encoding: string,
  options: { fatal: true },
) => { decode(bytes: Uint8Array): string };

/** One byte more than the limit, which is enough to tell that a file is too large. */
export const MAX_BYTES_TO_READ = LIMITS.recordBytes + 1;

/** The text of a file. An older encoding is refused, since a guess at it would garble names. */
export function decodeRecord(bytes: Uint8Array): Result<string> {
  if (bytes.length > LIMITS.recordBytes) return TOO_LARGE;
  try {
    return ok(new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes));
  } catch {
    return refused({
      code: "not-text",
      message: "This is not UTF-8 or UTF-16 text. Save the record as UTF-8.",
    });
  }
}
